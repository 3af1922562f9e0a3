//! Boards at the edge of what can be decided.

use std::ops::ControlFlow;

use lastmove::graph::Limit;
use lastmove::mines::*;
use lastmove::{Grundy, Opponent, Outlook, Winner};

use crate::support::data;

fn hard(name: &str) -> Board {
    let file = std::fs::File::open(data("hard").join(name)).unwrap();
    Reader::new(file, None)
        .unwrap()
        .read_board()
        .unwrap()
        .unwrap()
}

#[test]
fn small_regular_patterns_are_decided_by_default() {
    assert_eq!(
        hard("path.txt").analyze(Solver::new()).grundy,
        Ok(Grundy(33))
    );
    let mut game = Game::new(hard("lattice.txt"), Solver::new()).unwrap();
    assert_eq!(game.grundy(), Ok(Grundy(2)));
    let (row, col) = game.winning_click().unwrap().unwrap();
    game.click(row, col).unwrap();
    assert_eq!(game.grundy(), Ok(Grundy(0)));
}

#[test]
fn a_cut_proves_the_winner_where_the_value_is_out_of_reach() {
    let mut game = Game::new(hard("split-wins.pbm"), Solver::new().budget(1_000_000)).unwrap();
    assert_eq!(game.grundy().unwrap_err().limit, Limit::Budget);
    assert_eq!(game.winner(), Ok(Winner::First));
    let choice = game.choose(&mut Opponent::perfect()).unwrap();
    assert_eq!(choice.outlook, Outlook::Wins);
    game.click(choice.play.0, choice.play.1).unwrap();
    assert_eq!(game.grundy(), Ok(Grundy(0)));
}

#[test]
fn winners_and_clicks_by_cuts_agree_with_values() {
    let mut by_cuts = 0;
    for board in Dealer::new(170, 170, 2890, 5).unwrap().take(30) {
        let Ok(value) = board.analyze(Solver::new().budget(1_500_000)).grundy else {
            continue;
        };
        let short = || Solver::new().budget(60_000);
        let mut game = Game::new(board.clone(), short()).unwrap();
        let Ok(click) = game.winning_click() else {
            continue;
        };
        by_cuts += usize::from(board.analyze(short()).grundy.is_err());
        assert_eq!(click.is_some(), value != Grundy(0));
        assert!(game.winner().is_err() || game.winner() == Ok(value.winner()));
        if let Some((row, col)) = click {
            game.click(row, col).unwrap();
            *game.solver_mut() = Solver::new();
            assert_eq!(game.grundy(), Ok(Grundy(0)));
        }
    }
    assert!(by_cuts > 0);
}

#[test]
fn cuts_take_no_states_from_a_value_that_is_in_reach() {
    for (seed, budget) in [(35, 70_657), (76, 66_699), (91, 1_001_481)] {
        let board = Dealer::new(150, 150, 2250, seed).unwrap().deal();
        let value = board.analyze(Solver::new().budget(budget)).grundy.unwrap();
        let report = Question::winner().ask(&board, &mut Solver::new().budget(budget));
        assert_eq!(report.unwrap().winner, Some(Ok(value.winner())), "{seed}");
    }
}

#[test]
fn the_work_of_listing_clicks_counts_against_the_budget() {
    let mut game = Game::new(hard("slow-moves.pbm"), Solver::new().budget(0)).unwrap();
    assert_eq!(game.grundy(), Ok(Grundy(2)));
    assert_eq!(game.winning_clicks().unwrap_err().limit, Limit::Budget);
    // Only work that is counted can be cancelled, and no search runs before the first report.
    *game.solver_mut() = Solver::new().on_progress(|_| ControlFlow::Break(()));
    assert_eq!(game.winning_clicks().unwrap_err().limit, Limit::Cancelled);
}

#[test]
fn the_opponent_plays_on_where_nothing_is_proved() {
    let mut game = Game::new(hard("path.txt"), Solver::new().budget(0)).unwrap();
    let choice = game.choose(&mut Opponent::perfect()).unwrap();
    assert_eq!(choice.outlook, Outlook::Unproved);
    assert_eq!(game.click(choice.play.0, choice.play.1), Ok(()));
}
