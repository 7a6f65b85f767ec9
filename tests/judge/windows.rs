//! Programs that draw, or need a window.

use crate::{assert_fails_for, assert_passes, judge_changed, judge_source};
use quadrille::judge::{PupilResult, feedback};
use quadrille::puzzles::PuzzleKind::{Gymnasts, Knight, Snail};
use quadrille::text::{Lang, errors, running, snail};

const TURTLE: &str = "tests/cases/programs/snail/turtle-after.py";
const DRAWING: &str = "t = turtle.Turtle()";

#[test]
fn a_turtles_drawing_is_recorded_and_shown() {
    let flourish = "from turtle import *; from time import sleep\n\
        class Pepe(Turtle):\n    def __init__(self): super().__init__(shape='turtle'); self.pos = 1\n\
        Screen().setup(600, 600); bgcolor('light yellow'); speed(0); colormode(255)\n\
        gone = Turtle(); gone.color('#123456'); gone.fd(9); gone.clear()\n\
        color((255, 0, 0), 'gold'); begin_fill(); circle(20); end_fill(); dot(8, 'blue'); write('<b>'); sleep(9)\n\
        getcanvas().winfo_toplevel().attributes('-topmost', True); Screen()._root.lift()\n\
        home(); lt(90); fd(10); assert pos() == (0, 10) and towards(0, 0) == 270\n\
        t = Pepe()";
    let report =
        judge_changed(Snail, TURTLE, &[(DRAWING, flourish), ("turtle.done()", "while True: update()")]);
    assert_passes(&report);
    let pupil = PupilResult {
        report,
        ids: vec![],
        judged: vec![],
        listings: vec![],
        flags: vec![],
        feedback_folder: None,
    };
    let page = feedback::to_html(&pupil, Snail, Lang::ENGLISH);
    for shown in ["Your program drew", "#ff0000", "<polygon", "#ffd700", "<circle", "&lt;b&gt;"] {
        assert!(page.contains(shown), "{shown}");
    }
    assert!(!page.contains("#123456") && !page.contains("quadrille-window"));
}

#[test]
fn what_is_printed_before_a_window_opens_is_judged_as_usual() {
    for (library, opening) in [
        ("import tkinter as turtle", "turtle.Tk()"),
        ("from tkinter import *", "Canvas()"),
        ("import pygame; pygame.init()", "pygame.display.set_mode((9, 9))"),
    ] {
        assert_passes(&judge_changed(Snail, TURTLE, &[("import turtle", library), (DRAWING, opening)]));
    }
    let wrong = judge_changed(Snail, TURTLE, &[("% (x,y)", "% (x+1,y)"), ("\"\".join(pot)", "'UUU'")]);
    assert_fails_for(&wrong, snail::printed::WRONG_END);
    assert_eq!(wrong.passed(), 0);
    let swing = [("return;}", "new javax.swing.JFrame();}")];
    assert_passes(&judge_changed(Knight, "tests/cases/programs/knight/Tmp.java", &swing));
}

#[test]
fn a_program_that_needs_a_window_has_no_score() {
    for (name, source) in [
        ("a.py", "import turtle\nprint('Click a square')\nturtle.onscreenclick(print)\nturtle.mainloop()"),
        (
            "a.py",
            "import tkinter as tk\nclass Game(tk.Tk): pass\ntry: Game().mainloop()\nexcept BaseException: pass",
        ),
        ("a.py", "import turtle\nwhile True: turtle.textinput('Move', 'Where to?')"),
        ("a.py", "import turtle\nturtle.circle(9)\ninput(); input('Press Enter')"),
        ("a.py", "from PyQt5.QtWidgets import QApplication\nQApplication([])"),
        (
            "A.java",
            "class A { public static void main(String[] a) { javax.swing.SwingUtilities.invokeLater(javax.swing.JFrame::new); } }",
        ),
        (
            "A.java",
            "public class A extends javafx.application.Application { public static void main(String[] a) {} }",
        ),
        (
            "a.cs",
            "using System.Windows.Forms; class A { static void Main() { Application.Run(new Form()); } }",
        ),
        ("a.cpp", "#include <graphics.h>\nint main() { initwindow(9, 9); }"),
        ("a.lpr", "uses Interfaces, Forms, Unit1; begin Application.CreateForm(TForm1, Form1) end."),
    ] {
        for puzzle in [Knight, Gymnasts].into_iter().take(if name == "a.py" { 2 } else { 1 }) {
            assert!(judge_source(puzzle, name, source).is_by_hand(), "{source}");
        }
    }
}

#[test]
fn naming_a_window_is_not_needing_one() {
    assert_eq!(judge_source(Knight, "a.py", "import turtle, tkinter").total(), 8);
    assert_fails_for(
        &judge_source(Knight, "a.c", "// no WinMain\nint main() { x; }"),
        running::COMPILE_ERROR,
    );
}

#[test]
fn an_error_is_not_hidden_by_a_drawing() {
    let typo = judge_source(Snail, "a.py", "import turtle\nturtle.forward(9)\nturtle.foward(9)");
    assert_fails_for(&typo, errors::UNKNOWN_NAME);
    assert_fails_for(
        &judge_source(Snail, "turtle.py", "import turtle\nturtle.fd(9)"),
        errors::NAMED_AS_MODULE,
    );
}
