//! Problems to solve on paper, with the answers on the last page.

use anyhow::Result;

use super::columns::Columns;
use super::diagram;
use super::paper::{PrintStyle, PrintedLine, WHITE};
use super::rect::Rect;
use crate::study::Problem;
use crate::words::{Words, say};

const TITLE: PrintStyle = PrintStyle::bold(17.0);
const TASK: PrintStyle = PrintStyle::bold(10.0);
const ANSWER: PrintStyle = PrintStyle::regular(10.0);
/// So many fit one page in two columns of the usual type. More get three columns, and smaller type.
const MOST_LARGE_ANSWERS: usize = 40;
const SMALL_ANSWER: PrintStyle = PrintStyle::regular(7.0);
const TASK_HEIGHT: f32 = 30.0;
const ANSWER_BOX_HEIGHT: f32 = 18.0;
const GAP_BELOW: f32 = 16.0;

pub fn worksheet(problems: &[Problem], words: Words) -> Result<Vec<u8>> {
    let title = say!(words, "problems");
    let mut columns = Columns::default();
    let heading = [
        (title.clone(), TITLE),
        (say!(words, "print-task"), PrintStyle::regular(10.0)),
        (say!(words, "print-pupil"), PrintStyle::faint(10.0)),
    ];
    columns.begin_section(&heading, 2);
    for (index, problem) in problems.iter().enumerate() {
        set_problem(&mut columns, index + 1, problem, words);
    }

    let (count, style) = if problems.len() <= MOST_LARGE_ANSWERS {
        (2, ANSWER)
    } else {
        (3, SMALL_ANSWER)
    };
    columns.begin_section(&[(say!(words, "print-answers"), TITLE)], count);
    for (index, problem) in problems.iter().enumerate() {
        let solution = words.answer(problem);
        columns.paragraph(&format!("№ {}:  {solution}", index + 1), style, 0.0);
    }
    columns.paper.into_pdf(&title, words)
}

fn set_problem(columns: &mut Columns, number: usize, problem: &Problem, words: Words) {
    let place = columns.take(TASK_HEIGHT + diagram::HEIGHT + ANSWER_BOX_HEIGHT + GAP_BELOW);
    let paper = &mut columns.paper;
    let task = format!("№ {number}. {}", words.to_move(problem.position.mover()));
    let moves = say!(words, "best-moves", count = problem.solvers_moves());
    let kind = format!("{} · {moves}", words.problem_kind(problem));
    for (text, style, baseline) in [(task, TASK, 10.0), (kind, PrintStyle::faint(8.5), 23.0)] {
        for line in PrintedLine::all_of(&text, style, place.w)
            .into_iter()
            .take(1)
        {
            paper.line(line, place.x, place.y + baseline);
        }
    }
    let board = Rect::new(place.x, place.y + TASK_HEIGHT, place.w, diagram::HEIGHT);
    diagram::draw(paper, &problem.position, board, words);
    let answer = Rect::new(place.x, board.bottom() + 3.0, place.w, ANSWER_BOX_HEIGHT);
    paper.rounded_box(answer, 2.0, WHITE);
    for line in PrintedLine::all_of(
        &say!(words, "print-answer"),
        PrintStyle::faint(8.5),
        answer.w,
    ) {
        paper.line(line, answer.x + 5.0, answer.y + 12.0);
    }
}
