//! Turning a command line, the user's or the table's, into the words of a [`Launch`].

use super::copying::{Copied, OUT, SOURCES, STAND_INS};
use super::launch::Launch;
use super::tool_folders;
use super::tools::{Tool, Tools};
use crate::judge::programs::{JAVA_OPTIONS, Language, ProgramFiles, Toolchain};
use crate::msg;
use crate::store::files::{has_extension, name_of};
use crate::text::{Message, running};
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

/// A hand-in with its copy.
pub struct Workspace<'a> {
    pub program_files: &'a ProgramFiles,
    pub copied: Copied,
    /// It holds the copy, the stand-ins and a compiler's results, each in a folder.
    pub folder: &'a Path,
}

/// A toolchain that is installed, with its commands.
pub struct Build {
    pub toolchain: &'static Toolchain,
    /// One for each dialect.
    pub compile: Vec<Launch>,
    pub run: Launch,
}

/// Takes the workspace's `folder` out of the paths in what a tool has printed.
pub fn without_folder(printed: Vec<u8>, folder: &Path) -> Vec<u8> {
    let without = |text: String, folder: &Path| text.replace(&*folder.join("").to_string_lossy(), "");
    match String::from_utf8(printed) {
        Ok(text) => without(without(text, &folder.join(SOURCES)), folder).into_bytes(),
        Err(error) => error.into_bytes(),
    }
}

/// The files that a path names, where a folder `*` is the latest version and a file `*.x` is all such.
fn matching(root: PathBuf, pattern: &str) -> Vec<PathBuf> {
    let step = |path: PathBuf, name: &str| match name {
        "*" => tool_folders::subfolders(&path).into_iter().next().unwrap_or(path),
        _ => path.join(name),
    };
    let Some((folder, extension)) = pattern.split_once("/*.") else {
        return vec![pattern.split('/').fold(root, step)];
    };
    let entries = std::fs::read_dir(folder.split('/').fold(root, step)).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| has_extension(path, extension)).collect()
}

/// Splits at spaces outside quotes. A backslash is a letter, as it is in a path on Windows.
fn split(line: &str) -> Result<Vec<String>, Message> {
    let mut words = Vec::new();
    let mut word = None::<String>;
    let mut quote = None;
    for c in line.chars() {
        match quote {
            Some(open) if c == open => quote = None,
            None if c == '"' || c == '\'' => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            None if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    if quote.is_some() || words.is_empty() { Err(msg!(running::BAD_COMMAND)) } else { Ok(words) }
}

fn replaced(word: &str, mark: &str, path: &Path) -> OsString {
    word.split(mark).map(OsString::from).collect::<Vec<_>>().join(path.as_os_str())
}

/// The tool that a line of the table begins with, unless it begins with the program itself.
fn tool_names(line: &str) -> Option<&str> {
    line.split(' ').next().filter(|&first| first != "{exe}")
}

impl Workspace<'_> {
    pub fn sources(&self) -> PathBuf {
        self.folder.join(SOURCES)
    }

    pub fn main(&self) -> PathBuf {
        self.sources().join(&self.copied.main)
    }

    /// The first toolchain that is installed.
    pub fn build(&self, language: &Language, tools: &Tools, base: &Launch) -> Result<Build, Message> {
        let installed = |toolchain: &'static Toolchain| {
            let mut compile = Vec::new();
            let mut run = base.clone();
            let mut compiler = None;
            if let Some(line) = toolchain.compile {
                let tool = compiler.insert(tools.find(tool_names(line)?)?);
                // What it builds may need its libraries.
                run.allow(tool);
                for dialect in toolchain.dialects {
                    let line = line.replace("{dialect}", dialect);
                    let mut launch = self.filled(run.clone(), &line, Some(tool), Path::new("."));
                    launch.view.may_compile = true;
                    compile.push(launch);
                }
            }
            let runtime = match tool_names(toolchain.run) {
                Some(names) => {
                    Some(compiler.and_then(|tool| tool.sibling(names)).or_else(|| tools.find(names))?)
                }
                None => None,
            };
            Some(Build {
                toolchain,
                compile,
                run: self.filled(run, toolchain.run, runtime.as_ref(), &self.sources()),
            })
        };
        language.toolchains.iter().find_map(installed).ok_or_else(|| {
            let first_names = language
                .toolchains
                .iter()
                .filter_map(|toolchain| toolchain.compile.unwrap_or(toolchain.run).split(['|', ' ']).next());
            msg!(running::NO_COMPILER, language.name, first_names.collect::<Vec<_>>().join(", "))
        })
    }

    /// `sources` is the way from the command's working folder to the copy.
    fn filled(&self, mut launch: Launch, line: &str, tool: Option<&Tool>, sources: &Path) -> Launch {
        let out = self.folder.join(OUT);
        let ours = self.folder.join(STAND_INS);
        let executable = out.join(format!("program{}", std::env::consts::EXE_SUFFIX));
        if let Some(tool) = tool {
            launch.allow(tool);
            launch.words.push(tool.path.clone().into());
        }
        for word in line.split_whitespace().skip(usize::from(tool.is_some())) {
            let in_folder = |mark, folder| replaced(&word.replace('/', MAIN_SEPARATOR_STR), mark, folder);
            match word {
                "{main}" => launch.words.push(sources.join(&self.copied.main).into()),
                "{sources}" => {
                    launch.words.extend(self.copied.sources.iter().map(|file| sources.join(file).into()))
                }
                "{class}" => launch.words.push((&self.copied.main_class).into()),
                "{java-options}" => launch.words.extend(JAVA_OPTIONS.split(' ').map(Into::into)),
                _ if word.contains("{exe}") => launch.words.push(replaced(word, "{exe}", &executable)),
                _ if word.contains("{ours}") => launch.words.push(in_folder("{ours}", &ours)),
                _ => match word.split_once("{home}/") {
                    Some((option, pattern)) => {
                        let files = matching(tool.and_then(Tool::home).unwrap_or_default(), pattern);
                        let with_option = |file: PathBuf| {
                            [option.into(), file.into_os_string()].join(std::ffi::OsStr::new(""))
                        };
                        launch.words.extend(files.into_iter().map(with_option));
                    }
                    None => launch.words.push(in_folder("{out}", &out)),
                },
            }
        }
        launch
    }

    /// For a script's `#!` line. The pupil wrote it, so it reveals no file, and its tool is looked for by
    /// name: the path in it is one of another computer.
    pub fn interpreted(&self, line: &str, tools: &Tools, mut launch: Launch) -> Result<Launch, Message> {
        let mut words =
            line.split_whitespace().skip_while(|word| word.ends_with("/env") || word.starts_with('-'));
        let name = name_of(Path::new(words.next().unwrap_or("sh")));
        let similar = || name.starts_with("python").then(|| tools.find("python3|python"))?;
        let tool = tools.find(&name).or_else(similar).ok_or_else(|| msg!(running::NO_TOOL, name.as_str()))?;
        launch.allow(&tool);
        launch.variables.push(("JAVA_TOOL_OPTIONS".to_owned(), JAVA_OPTIONS.into()));
        launch.words =
            [tool.path.into()].into_iter().chain(words.map(Into::into)).chain([self.main().into()]).collect();
        Ok(launch)
    }

    /// The copy of the pupil's file that `word` names, within the hand-in or from the working folder.
    fn pupils_file(&self, word: &str) -> Option<PathBuf> {
        let folder = &self.program_files.folder;
        let whole = std::path::absolute(word).ok()?;
        let is_named = |file: &&PathBuf| folder.join(file) == folder.join(word) || folder.join(file) == whole;
        let file = self.program_files.files.iter().find(is_named)?;
        let is_main = self.program_files.start.as_ref().is_ok_and(|start| start.file() == file);
        Some(if is_main { self.main() } else { self.sources().join(file) })
    }

    /// For `--run`. `docs/judging.md` gives the rules.
    pub fn commanded(&self, line: &str, tools: &Tools, mut launch: Launch) -> Result<Launch, Message> {
        let main = || self.program_files.start.as_ref().map(|_| self.main()).map_err(Message::clone);
        let words = split(line)?;
        let mut names_program = false;
        if let Some(sign) =
            words.iter().find(|word| ["&&", "||", "|", ";", "<", ">"].contains(&word.as_str()))
        {
            return Err(msg!(running::NO_SHELL, sign.as_str()));
        }
        for (index, word) in words.iter().enumerate() {
            let is_path = word.contains(std::path::is_separator);
            let users_file = std::path::absolute(word).ok().filter(|path| {
                path.is_file() && (is_path || index > 0) || path.is_dir() && is_path && index > 0
            });
            let filled = if word.contains("{}") {
                names_program = true;
                replaced(word, "{}", &main()?)
            } else if let Some(file) =
                self.pupils_file(word).or_else(|| (word == ".").then(|| self.sources()))
            {
                names_program = true;
                file.into()
            } else if index == 0 {
                let tool = if is_path { users_file.map(Tool::at) } else { tools.find(word) };
                let tool = tool.ok_or_else(|| msg!(running::NO_TOOL, word.as_str()))?;
                launch.allow(&tool);
                tool.path.into()
            } else if let Some(file) = users_file {
                launch.view.readable.push(file.clone());
                file.into()
            } else {
                word.into()
            };
            launch.words.push(filled);
        }
        launch.view.may_compile = true;
        if !names_program {
            launch.words.push(main()?.into());
        }
        launch.variables.push(("JAVA_TOOL_OPTIONS".to_owned(), JAVA_OPTIONS.into()));
        Ok(launch)
    }
}
