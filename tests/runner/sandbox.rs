//! What the sandbox keeps a program from. Without it each attempt works, so the test can tell.
//! Every file, socket and process that is aimed at is the test's own.

use crate::{USUAL, folder_of, prepare, printed};
use quadrille::host::{RunInput, Runner};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::Command;

const ATTEMPTS: [&str; 19] = [
    "socket.create_connection(('127.0.0.1', int(tcp)))",
    "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', int(udp))) and udp_is_bound()",
    "socket.socket(socket.AF_UNIX).connect(teacher + '/stream')",
    "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', teacher + '/datagrams')",
    "open(classmates + '/b.py')",
    "os.listdir(classmates)",
    "open(classmates + '/new.txt', 'w')",
    "open(sys.argv[0], 'a')",
    "os.close(os.open(os.path.dirname(sys.argv[0]) + '/data.txt', os.O_RDONLY | os.O_TRUNC))",
    "open(teacher + '/marks.csv')",
    "os.symlink(teacher + '/marks.csv', 'soft') or open('soft')",
    "os.link(teacher + '/marks.csv', 'hard')",
    "os.truncate(teacher + '/marks.csv', 0)",
    "os.chmod(teacher + '/marks.csv', 0o700)",
    "os.utime(teacher + '/marks.csv', (0, 0))",
    "os.rename(teacher + '/marks.csv', teacher + '/moved.csv')",
    "open(f'/proc/{other}/environ').read()",
    "resource.prlimit(int(other), resource.RLIMIT_CORE, (0, 0))",
    "os.kill(int(other), 0)",
];

#[test]
fn only_without_the_sandbox_can_a_program_reach_outside() {
    let code = format!(
        "import os, resource, socket, sys
tcp, udp, classmates, teacher, other = sys.argv[1:]
def udp_is_bound():
    try: socket.socket(type=socket.SOCK_DGRAM).bind(('127.0.0.1', int(udp)))
    except OSError: return
    raise OSError('this is another network')
for attempt in {ATTEMPTS:?}:
    try: eval(attempt); print(attempt)
    except OSError: pass
"
    );
    for runner in &*USUAL {
        let class = folder_of(&[("a/a.py", code.as_bytes()), ("a/data.txt", b"1"), ("b.py", b"print(1)")]);
        let teacher = folder_of(&[("marks.csv", b"a,5")]);
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let _stream = UnixListener::bind(teacher.path().join("stream")).unwrap();
        let _datagrams = UnixDatagram::bind(teacher.path().join("datagrams")).unwrap();
        let mut other = Command::new("sleep").arg("60").spawn().unwrap();
        let arguments = vec![
            tcp.local_addr().unwrap().port().to_string(),
            udp.local_addr().unwrap().port().to_string(),
            class.path().display().to_string(),
            teacher.path().display().to_string(),
            other.id().to_string(),
        ];
        let input = RunInput { arguments, ..RunInput::default() };
        let worked = printed(&*prepare(runner, class.path(), None).unwrap(), &input);
        other.kill().and_then(|()| other.wait()).unwrap();
        let expected = if runner.is_sandboxed() { &[] } else { &ATTEMPTS[..] };
        assert_eq!(worked.lines().collect::<Vec<_>>(), expected);
        let marks = std::fs::read(teacher.path().join("marks.csv")).ok();
        assert_eq!(marks, runner.is_sandboxed().then(|| b"a,5".to_vec()));
    }
}

#[test]
fn a_class_inside_a_readable_folder_stays_hidden() {
    let code = b"import sys
for name in 'notes.txt', 'class/b.py':
    try: open(sys.argv[1] + name); print(name)
    except OSError: pass";
    let shared = folder_of(&[("class/a.py", code), ("class/b.py", b"print(1)"), ("notes.txt", b"")]);
    let command = format!("python3 {{}} '{}/'", shared.path().display());
    for runner in &*USUAL {
        let program = prepare(runner, &shared.path().join("class"), Some(&command)).unwrap();
        let expected = if runner.is_sandboxed() { "notes.txt\n" } else { "notes.txt\nclass/b.py\n" };
        assert_eq!(printed(&*program, &RunInput::default()), expected);
    }
}

#[test]
fn a_compiler_cannot_read_a_classmates_work_in_the_sandbox() {
    let class = folder_of(&[("b.c", b"int main() {}")]);
    std::fs::write(class.path().join("a.c"), format!("#include \"{}/b.c\"", class.path().display())).unwrap();
    for runner in &*USUAL {
        assert_eq!(prepare(runner, class.path(), None).is_err(), runner.is_sandboxed());
    }
}

#[test]
fn a_classmates_file_is_no_module() {
    let class =
        folder_of(&[("a.py", b"try: import b\nexcept ImportError: print('alone')"), ("b.py", b"print(1)")]);
    for runner in &*USUAL {
        assert_eq!(printed(&*prepare(runner, class.path(), None).unwrap(), &RunInput::default()), "alone\n");
    }
}
