//! A hunt's ending and its replays.

use super::dungeon::Viewer;
use super::replay::{NoReplay, ReplayView};
use super::sentence::Sentence;
use super::sentence_tests::{EASY, STAR, board, played, two_long_arms};
use super::strings;
use crate::dungeon::analysis::hunt::Budget;
use crate::dungeon::terms::{Mode, Origin};
use crate::dungeon::{BookPart, Game, Hunt, Input, Map, Outcome, book_hunt};
use crate::random::Random;
use crate::save::{Saved, open};

const NO_WAY_BACK: &str = include_str!("../../tests/fixtures/cases/hunt/no-way-back.txt");
const TWO_SWORDS: &str = include_str!("../../tests/fixtures/cases/depth/between-two-swords.txt");

/// What fits in two lines on a phone.
const LONGEST_SENTENCE: usize = 90;

fn book() -> impl Iterator<Item = Game> {
    let parts = [(BookPart::Day, 60), (BookPart::Spare, 30), (BookPart::Island, 36)];
    parts.into_iter().flat_map(|(part, last)| (1..=last).map(move |number| book_hunt(part, number).unwrap()))
}

fn hunt(game: &Game) -> Hunt<'_> {
    Hunt::of(game).unwrap()
}

/// The same hunt with the dragon in another lair.
fn with_dragon_in(game: &Game, lair: &str) -> Game {
    let text = game.map.to_string();
    Game::hunt(format!("{},{lair}", text.rsplit_once(',').unwrap().0).parse::<Map>().unwrap()).unwrap()
}

/// Plays a replay's moves on `game`, and checks each step against what the game then shows.
fn follow(game: Game, replay: &ReplayView) -> Game {
    let mut viewer = Viewer::new(game);
    let mut cleared = Vec::new();
    for (index, step) in replay.steps.iter().enumerate() {
        if index > 0 {
            let stays = step.room == replay.steps[index - 1].room;
            viewer.play(Input::typed(if stays { "0" } else { &step.room }).into_iter().collect()).unwrap();
        }
        let status = viewer.view().status;
        let mut hunt = status.hunt.unwrap();
        cleared.extend(step.cleared.clone());
        [&mut cleared, &mut hunt.cleared].into_iter().for_each(|lairs| lairs.sort());
        assert_eq!((&status.room, status.clue.map(|clue| clue.heat)), (&step.room, step.heat));
        assert_eq!((&hunt.cleared, &hunt.swords), (&cleared, &step.swords));
        assert_eq!(viewer.game.now().is_armed(), step.is_armed);
    }
    viewer.game
}

/// A board's sentence is short, has no jargon, and gives no number but a clue or a count of moves.
fn assert_plain(said: &Sentence) {
    let text = board(said);
    assert!(text.len() <= LONGEST_SENTENCE, "{text}");
    assert!(
        !["clear", "crux", "sure win", "habit", "grade"].iter().any(|word| text.contains(word)),
        "{text}"
    );
    let words: Vec<&str> = text.split(' ').collect();
    for (nth, word) in words.iter().enumerate() {
        if word.contains(|letter: char| letter.is_ascii_digit()) {
            let is_clue = words[nth - 1].eq_ignore_ascii_case("the");
            assert!(is_clue || words.get(nth + 1).is_some_and(|next| next.starts_with("move")), "{text}");
        }
    }
    let points = ["the lit", " here", "this way"].iter().any(|words| text.contains(words));
    assert!(!points || !said.lit.is_empty() || text.contains("from here"), "{text}");
}

#[test]
fn every_lairs_replay_wins_within_par_with_no_guess() {
    let mut ways_opened = 0;
    for mut game in book() {
        let (fresh, par) = (game.clone(), hunt(&game).par().unwrap() as usize);
        game.wants_lairs_hidden = true;
        game.walk_to(game.map.plan.id(game.map.dragon)).unwrap();
        let (viewer, mut longest) = (Viewer::new(game), 0);
        let lairs = viewer.replay(None).unwrap().lairs;
        assert_eq!(lairs, strings(hunt(&fresh).lairs()));
        for lair in lairs {
            let replay = viewer.replay(lair.parse().ok()).unwrap();
            let won = follow(with_dragon_in(&fresh, &lair), &replay);
            assert_eq!((won.outcome(), hunt(&won).has_guessed()), (Some(Outcome::Won), false));
            assert_eq!((&replay.dragon, replay.slip), (&lair, None));
            longest = longest.max(won.moves());
            for (index, step) in replay.steps.iter().enumerate() {
                assert_plain(&step.said);
                let mut onward: Vec<String> =
                    replay.steps[index..].iter().map(|step| step.room.clone()).collect();
                onward.dedup();
                assert!(onward[1..].starts_with(&step.better));
                assert_eq!(board(&step.said).contains("opens this way"), !step.better.is_empty());
                ways_opened += usize::from(!step.better.is_empty());
            }
        }
        assert_eq!(longest, par);
    }
    assert!(ways_opened > 100, "{ways_opened}");
}

/// Asks for each step of the hint, and gives the move that it advises and whether par is still sure.
fn hinted(game: &Game) -> (Option<Input>, bool) {
    let mut viewer = Viewer::new(game.clone());
    let statuses = [(); 3].map(|()| viewer.play(vec![Input::Hint]).unwrap().status);
    statuses.iter().for_each(|status| assert_plain(status.hint.as_ref().unwrap().said.as_ref().unwrap()));
    let [first, ..] = statuses;
    let shown = first.hunt.unwrap();
    [&shown.news, &shown.meaning, &shown.impasse].into_iter().flatten().for_each(assert_plain);
    let is_within_par = shown.impasse.is_none() && !first.hint.unwrap().text.starts_with("Par has slipped");
    (viewer.game.log().last().unwrap().hint().unwrap().next_move(), is_within_par)
}

#[test]
fn the_slip_and_retry_are_at_the_last_place_where_par_was_in_reach() {
    let mut random = Random::new(1);
    let (mut perfect, mut slips, mut deaths) = (0, 0, 0);
    for (fresh, care) in book().flat_map(|game| [50, 80, 90].map(|care| (game.clone(), care))) {
        let (mut game, mut last_in_reach) = (fresh.clone(), (0, None));
        while game.outcome().is_none() {
            let (advised, is_within_par) = hinted(&game);
            if is_within_par && !hunt(&game).has_guessed() {
                last_in_reach = (game.moves(), advised.clone());
            }
            let stray = random.pick(&game.exits()).map(Input::Go);
            game.play(advised.filter(|_| random.percent(care)).or(stray).unwrap()).unwrap();
        }
        let is_perfect = !hunt(&game).has_guessed() && Some(game.moves() as u32) <= hunt(&game).par();
        let viewer = Viewer::new(game);
        let (replay, ending) = (viewer.replay(None).unwrap(), viewer.view().status.ending.unwrap());
        let (moves_before, advised) = last_in_reach;
        assert_eq!(replay.slip, Some(moves_before).filter(|_| !is_perfect));
        assert_eq!(ending.retry_move, Some(moves_before).filter(|_| !ending.won));
        assert_eq!(follow(fresh, &replay).outcome(), viewer.game.outcome());
        for (index, step) in replay.steps.iter().enumerate() {
            assert_plain(&step.said);
            let better = step.better.first().map_or(Input::Swap, |room| Input::Go(room.parse().unwrap()));
            assert_eq!(
                Some(better),
                if replay.slip == Some(index) { advised.clone() } else { Some(Input::Swap) }
            );
        }
        let death = ending.hunt.unwrap().death.inspect(assert_plain);
        assert_eq!(death.is_none(), ending.won);
        perfect += usize::from(is_perfect);
        slips += usize::from(ending.won && !is_perfect);
        deaths += usize::from(!ending.won);
    }
    assert!([perfect, slips, deaths].iter().all(|&games| games > 20), "{perfect} {slips} {deaths}");
}

#[test]
fn a_slip_is_one_sentence_and_a_better_way() {
    for (moves, index, sentence, better) in [
        (
            "2 9 2 1 11 3 6 10 0 7 4 8",
            1,
            "Par slipped here: it was quicker to go this way, to tell C from B and D.",
            "1 11 3 6",
        ),
        ("4 8", 0, "Your next move was a trap: it was safe to go this way, to tell A from B, C and D.", "2"),
        ("2 1 11 3 6 10 7 10 0 7 4 8", 6, "Par slipped here: you left the sword behind.", ""),
        ("2 1 11 3 6 10 0 0 0 7 4 8", 7, "Par slipped here: you put the sword down.", ""),
        ("0 2 1 11 3 6 10 0 7 4 8", 0, "Par slipped here: picking up or dropping wasted a move.", ""),
        ("2 1 11 3 6 10 0 7 5 4 8", 9, "Par slipped here: it was quicker to go straight to D.", "8"),
    ] {
        let replay = played(EASY, moves).replay(None).unwrap();
        let step = &replay.steps[index];
        assert_eq!((replay.slip, board(&step.said).as_str()), (Some(index), sentence));
        assert_eq!(step.better.join(" "), better, "{moves}");
    }
}

#[test]
fn a_death_is_one_sentence() {
    let death = |map: &str, moves| {
        board(&played(map, moves).view().status.ending.unwrap().hunt.unwrap().death.unwrap())
    };
    assert_eq!(death(EASY, "4 8"), "D had not been ruled out, and you went in with no sword.");
    assert_eq!(
        death(EASY, "2 1 11 3 6 10 7 4 8"),
        "D was the only lair left, and you went in with no sword."
    );
    assert_eq!(
        death(&TWO_SWORDS.replace("10,9", "10,6"), "4 3 5 6"),
        "The dragon was in C, and struck before you could pick up the sword."
    );
}

#[test]
fn a_step_names_warmth_where_the_clue_alone_would_not_do() {
    let replay = played(&two_long_arms(7), "2 3 4 5 6 7").replay(Some(15)).unwrap();
    assert_eq!(board(&replay.steps[2].said), "Getting colder here rules out A and B.");
}

#[test]
fn a_player_who_holds_the_sword_is_not_on_the_way_to_it() {
    let map = "1 (2,3,4,8)\n2 (1)\n3 (1,5,10,7)\n4 (1)\n5 (3,6,7)\n6 (5,11)\n7 (5,12)\n8 (1,9)\n9 (8)\n\
               10 (3,13) sword\n11 (12)\n12 (11,7)\n13 (10,14)\n14 (13)\n13,5";
    let replay = played(map, "10 0 3 0 0 5").replay(None).unwrap();
    assert_eq!(board(&replay.steps[3].said), "On the way to B.");
}

#[test]
fn a_very_long_run_is_cut_short_and_says_so() {
    let replay = played(EASY, &format!("{}4 8", "2 9 ".repeat(150))).replay(None).unwrap();
    assert_eq!((replay.steps.len(), replay.slip), (201, Some(1)));
    assert_eq!(replay.steps[200].said.text, "The replay stops 102 moves before the end.");
}

#[test]
fn only_a_finished_hunt_has_a_replay_and_it_follows_a_retry() {
    assert_eq!(played(EASY, "4").replay(Some(8)), Err(NoReplay::NotOver));
    let mut viewer = played(EASY, "4 8");
    assert_eq!(
        [2, 99].map(|room| viewer.replay(Some(room))),
        [2, 99].map(|room| Err(NoReplay::NoLair(room)))
    );
    assert_eq!(viewer.replay(None).unwrap().steps.len(), 3);
    viewer.play(vec![Input::Undo(2)]).unwrap();
    assert_eq!(viewer.replay(None), Err(NoReplay::NotOver));
    viewer.play([2, 1, 4, 8].map(Input::Go).into()).unwrap();
    assert_eq!(viewer.replay(None).unwrap().steps.len(), 5);
}

#[test]
fn a_hunt_with_no_par_replays_only_the_players_own_run() {
    let start =
        |map: &str| Viewer::new(Game::start(map.parse().unwrap(), Mode::Hunt, Origin::Custom).unwrap());
    let mut viewer = start("1 (2,3)\n2 (1,4)\n3 (1,4)\n4 () sword\n1,3");
    viewer.play([2, 1, 3].map(Input::Go).into()).unwrap();
    let replay = viewer.replay(None).unwrap();
    assert_eq!((replay.lairs.len(), replay.slip, viewer.replay(Some(3))), (0, Some(0), Err(NoReplay::NoPar)));
    assert_eq!(board(&replay.steps[0].said), "You went into A with no sword.");

    let replay = start("1 (2)\n2 () sword\n1,1").replay(None).unwrap();
    assert_eq!(
        (replay.steps.len(), replay.steps[0].said.text.as_str()),
        (1, "You started in the dragon's room.")
    );
}

/// The solver follows only the first of many twin lairs, so these games are outside the solution that gave the par.
#[test]
fn an_ending_solves_nothing_and_a_replay_is_solved_once() {
    let lairs: Vec<String> = (2..=17).rev().map(|lair| lair.to_string()).collect();
    for ending in ["1", "1 0"] {
        let mut viewer = played(STAR, &format!("0 17 1 16 1 15 1 15 1 {} {ending}", lairs[3..].join(" 1 ")));
        let last_move = || (viewer.play(vec![Input::Go(18)]).unwrap(), viewer.view(), viewer.replay(Some(5)));
        assert_eq!(Budget::spent_on(last_move), 0);
        assert!(Budget::spent_on(|| assert_eq!(viewer.replay(None).unwrap().slip, Some(7))) > 0);
        assert_eq!(Budget::spent_on(|| viewer.replay(None)), 0);
    }
}

#[test]
fn a_hint_with_nothing_to_say_is_not_counted_in_play_or_in_a_record() {
    let hints = |moves| {
        let game = played(NO_WAY_BACK, moves).game;
        let Ok(Saved::Dungeon(opened)) = open(&game.record()) else { panic!("it did not open") };
        assert_eq!(opened.tally, game.tally);
        game.tally.hints
    };
    assert_eq!([hints("1 11 4 ? ? ?"), hints("? ? 1 11 4 ?")], [0, 2]);
}
