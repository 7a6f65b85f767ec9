//! The gymnasts' lessons, checked over every shortest solution of each level.

use crate::{Stage, assert_paced, chapters};
use quadrille::puzzles::gymnasts::{Corridor, Move, Team};
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::LazyLock;

/// The distance to the aim of every position with the teams of some level.
static DISTANCES: LazyLock<HashMap<Corridor, usize>> = LazyLock::new(|| {
    let starts = chapters::<Corridor>().into_iter().flatten().map(|stage| stage.start);
    let aim = |start: Corridor| {
        let team = |team| vec![team; start.count(team)];
        Corridor::new([team(Team::Swedish), team(Team::Hungarian)].concat(), start.count(Team::Swedish))
    };
    let mut distances: HashMap<_, _> =
        starts.chain([Corridor::facing(4, 4)]).map(|start| (aim(start), 0)).collect();
    let mut queue: VecDeque<_> = distances.clone().into_iter().collect();
    // Every move can be played backwards, so a search from the aim finds the distances to it.
    while let Some((position, distance)) = queue.pop_front() {
        for next in position.legal_moves().map(|mv| after(&position, mv)) {
            distances.entry(next).or_insert_with_key(|next| {
                queue.push_back((next.clone(), distance + 1));
                distance + 1
            });
        }
    }
    distances
});

fn after(position: &Corridor, mv: Move) -> Corridor {
    let mut next = position.clone();
    next.make(mv).unwrap();
    next
}

fn is_forward(position: &Corridor, mv: Move) -> bool {
    (position.fields()[mv.from] == Some(Team::Hungarian)) == (mv.to > mv.from)
}

/// Every shortest solution, as its moves with the position before each.
fn solutions(position: &Corridor) -> Vec<Vec<(Corridor, Move)>> {
    if position.is_swapped() {
        return vec![Vec::new()];
    }
    let best = position.legal_moves().filter(|&mv| DISTANCES[&after(position, mv)] < DISTANCES[position]);
    best.flat_map(|mv| {
        let endings = solutions(&after(position, mv)).into_iter();
        endings.map(move |ending| [vec![(position.clone(), mv)], ending].concat())
    })
    .collect()
}

/// The fewest separate runs of backward moves in a shortest solution.
fn trips_back(start: &Corridor) -> usize {
    let trips = |solution: &Vec<(Corridor, Move)>| {
        let mut ways: Vec<bool> = solution.iter().map(|(position, mv)| is_forward(position, *mv)).collect();
        ways.dedup();
        ways.into_iter().filter(|is_forward| !is_forward).count()
    };
    solutions(start).iter().map(trips).min().unwrap()
}

/// Whether a player who takes every forward jump on offer can still make par.
fn can_take_every_jump(start: &Corridor) -> bool {
    let is_eager = |(position, played): &(Corridor, Move)| {
        let is_forward_jump = |mv: Move| mv.is_jump() && is_forward(position, mv);
        is_forward_jump(*played) || !position.legal_moves().any(is_forward_jump)
    };
    solutions(start).iter().any(|solution| solution.iter().all(is_eager))
}

/// Whether some way of going only forwards ends in a win (`true`), and whether some ends in a jam.
fn forward_outcomes(start: &Corridor) -> HashSet<bool> {
    let mut outcomes = HashSet::new();
    let mut seen = HashSet::new();
    let mut open = vec![start.clone()];
    while let Some(position) = open.pop() {
        let moves: Vec<Move> = position.legal_moves().filter(|&mv| is_forward(&position, mv)).collect();
        if moves.is_empty() {
            outcomes.insert(position.is_swapped());
        }
        open.extend(moves.iter().map(|&mv| after(&position, mv)).filter(|next| seen.insert(next.clone())));
    }
    outcomes
}

/// Seen from the other side, with the teams' shirts exchanged, a position is the same puzzle.
fn mirrored(position: &Corridor) -> Corridor {
    let other = |team: &Team| if *team == Team::Swedish { Team::Hungarian } else { Team::Swedish };
    let fields = position.fields();
    Corridor::new(fields.iter().rev().flatten().map(other), fields.len() - 1 - position.gap())
}

#[test]
fn the_first_chapter_is_won_going_forwards_but_not_carelessly() {
    for (index, Stage { path, start, .. }) in chapters::<Corridor>()[0].iter().enumerate() {
        assert!(trips_back(start) == 0 && can_take_every_jump(start), "{path}");
        assert_eq!(forward_outcomes(start).contains(&false), index > 0, "{path}");
    }
}

#[test]
fn no_later_level_can_be_won_going_only_forwards() {
    for Stage { path, start, .. } in chapters::<Corridor>()[1..].iter().flatten() {
        assert!(!forward_outcomes(start).contains(&true), "{path}");
    }
}

#[test]
fn each_later_chapter_needs_its_own_idea_and_none_that_is_still_to_come() {
    let [_, stepping_back, refusing_jumps, several_jams] = &chapters::<Corridor>()[..] else {
        panic!("a new chapter needs a test of its lesson")
    };
    for Stage { path, start, .. } in stepping_back {
        assert!(trips_back(start) == 1 && can_take_every_jump(start), "{path}");
    }
    for Stage { path, start, .. } in refusing_jumps {
        assert!(trips_back(start) == 1 && !can_take_every_jump(start), "{path}");
    }
    for Stage { path, start, .. } in several_jams {
        assert!(trips_back(start) >= 2, "{path}");
    }
}

/// Equal teams have the same aim, so their last four moves may well be the same.
#[test]
fn no_level_shares_more_than_half_a_solution_with_another_or_with_the_assignment() {
    let stages = chapters::<Corridor>().into_iter().flatten().map(|stage| (stage.path, stage.start));
    let passed = |start: &Corridor| -> HashSet<Corridor> {
        solutions(start).into_iter().flatten().map(|(position, _)| position).collect()
    };
    let levels: Vec<_> = stages
        .chain([("the assignment", Corridor::facing(4, 4))])
        .map(|(path, start)| (path, DISTANCES[&start], passed(&start)))
        .collect();
    for (index, (path, par, own)) in levels.iter().enumerate() {
        for (other_path, other_par, others) in &levels[..index] {
            let shared = own.iter().filter(|own| others.contains(own) || others.contains(&mirrored(own)));
            let ending = shared.map(|own| DISTANCES[own]).max().unwrap_or(0);
            let shorter = *par.min(other_par);
            assert!(ending < shorter && ending <= (shorter / 2).max(4), "{path}, {other_path}: {ending}");
        }
    }
}

#[test]
fn only_the_first_chapter_has_the_usual_start() {
    for Stage { path, start, .. } in chapters::<Corridor>()[1..].iter().flatten() {
        assert_ne!(
            *start,
            Corridor::facing(start.count(Team::Hungarian), start.count(Team::Swedish)),
            "{path}"
        );
    }
}

/// Difficulty is the luck, in bits, that it takes to make par by random moves, none of which takes
/// back the one before.
#[test]
fn levels_are_in_order_of_the_luck_that_par_would_take() {
    let chance = |solution: &Vec<(Corridor, Move)>| -> f64 {
        let choices = |(index, (position, _)): (usize, &(Corridor, Move))| {
            position.legal_moves().count() - usize::from(index > 0)
        };
        solution.iter().enumerate().map(|turn| 1.0 / choices(turn) as f64).product()
    };
    assert_paced(&chapters::<Corridor>(), |start| -solutions(start).iter().map(chance).sum::<f64>().log2());
}
