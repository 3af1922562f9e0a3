//! A game in progress.

use lastmove::stones::{Game, IllegalMove, Solver};
use lastmove::{Opponent, Outlook};

use super::oracle::moves_where;

#[test]
fn the_legal_moves_are_the_rules_and_can_be_undone() {
    for (a, b) in (0..13).flat_map(|a| (0..13).map(move |b| (a, b))) {
        let expected = moves_where(a as u32, b as u32, |_, _| true);
        let mut game = Game::new(a, b);
        let mut listed: Vec<_> = game.legal_moves().map(|(x, y)| (a - x, b - y)).collect();
        listed.sort_unstable();
        assert_eq!(listed, expected);
        assert_eq!(game.is_over(), expected.is_empty());
        let mut reached = Vec::new();
        for (x, y) in (0..14)
            .rev()
            .flat_map(|x| (0..14).rev().map(move |y| (x, y)))
        {
            if game.take(x, y).is_ok() {
                reached.push(game.piles());
                assert_eq!(game.history(), [(x, y)]);
                assert_eq!(game.undo(), Some((x, y)));
            }
            assert_eq!(game, Game::new(a, b));
        }
        assert_eq!(reached, expected);
        assert_eq!(game.undo(), None);
    }
}

#[test]
fn an_illegal_move_has_its_reason() {
    let mut game = Game::new(3, u64::MAX);
    assert_eq!(game.take(0, 0), Err(IllegalMove::NothingTaken));
    assert!(matches!(
        game.take(4, 4),
        Err(IllegalMove::TooMany {
            piles: (3, u64::MAX),
            ..
        })
    ));
    assert!(matches!(
        game.take(3, 2),
        Err(IllegalMove::NotAMultiple {
            less: 2,
            more: 3,
            ..
        })
    ));
    assert_eq!(game.take(3, u64::MAX), Ok(()));
}

#[test]
fn the_perfect_opponent_wins_every_won_game() {
    let mut solver = Solver::new().sieve_to(0);
    let mut random_moves = 0;
    for seed in 0..40 {
        let other = if seed % 2 == 0 { 300 } else { u64::MAX };
        let mut game = Game::new(seed, other);
        let mut careless = Opponent::beatable(seed);
        loop {
            let ours = game.choose(&mut solver, &mut Opponent::perfect()).unwrap();
            assert_eq!(ours.outlook, Outlook::Wins);
            game.take(ours.play.0, ours.play.1).unwrap();
            let Some(theirs) = game.choose(&mut solver, &mut careless) else {
                break;
            };
            assert!(matches!(theirs.outlook, Outlook::Loses | Outlook::Random));
            random_moves += usize::from(theirs.outlook == Outlook::Random);
            game.take(theirs.play.0, theirs.play.1).unwrap();
        }
    }
    assert!(random_moves > 20);
}

#[test]
fn an_undecided_game_goes_on() {
    let mut game = Game::new(37_110, 49_899);
    let choice = game.choose(&mut Solver::new().sieve_to(0), &mut Opponent::perfect());
    let choice = choice.unwrap();
    assert_eq!(choice.outlook, Outlook::Unproved);
    assert_eq!(game.take(choice.play.0, choice.play.1), Ok(()));
}

#[test]
fn a_game_without_an_allocator_wins_what_is_won() {
    use lastmove::stones::{Table, small};

    let lost = super::oracle::lost_by_search(40);
    let is_lost = |(a, b): (u64, u64)| lost[a as usize][b as usize];
    let table = Table::builtin();
    for start in (0..=40).flat_map(|a| (0..=40).map(move |b| (a, b))) {
        let mut game = small::Game::new(start.0, start.1);
        let mut players = [Opponent::perfect(), Opponent::beatable(start.0)];
        let ((), bytes) = crate::heap::peak(|| {
            while let Some(choice) = game.choose(&table, &mut players[0]) {
                let was_lost = is_lost(game.piles());
                game.take(choice.play.0, choice.play.1).unwrap();
                match choice.outlook {
                    Outlook::Wins => assert!(is_lost(game.piles())),
                    Outlook::Loses => assert!(was_lost),
                    outlook => assert_eq!(outlook, Outlook::Random),
                }
                players.swap(0, 1);
            }
        });
        assert_eq!((game.is_over(), bytes), (true, 0));
    }

    // Beyond the table, one move to a losing pair in it is the only proof.
    assert!(matches!(
        small::Game::new(u64::MAX, 0).hint(&table),
        Ok(Some((u64::MAX, 0)))
    ));
    let lost_beyond = small::Game::new(449_239, 920_719);
    assert!(lost_beyond.hint(&table).is_err());
    let choice = lost_beyond
        .choose(&table, &mut Opponent::perfect())
        .unwrap();
    assert_eq!((choice.play, choice.outlook), ((0, 1), Outlook::Unproved));
}
