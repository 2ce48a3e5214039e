//! One search for a hunt, by hill climbing.

use super::brief::{Brief, Figures, Rating};
use super::draft::Draft;
use super::quick_solver::Table;
use crate::random::Random;

const STEPS: usize = 15_000;
const SECOND_CHANGE_PERCENT: usize = 60;
/// One step in this many may add a flaw, which lets a climb leave a foothill.
const STEPS_TO_A_SLIP: usize = 20;

/// A draft without flaws and with nothing to spare, or `None` if the steps run out first.
pub(crate) fn climb(brief: &Brief, random: &mut Random) -> Option<(Draft, Figures)> {
    let mut table = Table::new();
    let (mut draft, walls) = Draft::new(brief.wish.rooms, brief.swords, random);
    let mut flaws = u32::MAX;
    for _ in 0..STEPS {
        let mut varied = draft;
        varied.vary(&walls, random);
        if random.percent(SECOND_CHANGE_PERCENT) {
            varied.vary(&walls, random);
        }
        varied.keep_dragon_at(brief.first_clue, random);
        let most_flaws = flaws.saturating_add(u32::from(random.below(STEPS_TO_A_SLIP) == 0));
        let Some(rating) = brief.rate(&varied, most_flaws, &mut table) else { continue };
        (draft, flaws) = (varied, rating.flaws);

        let Rating { flaws: 0, figures: Some(figures) } = rating else { continue };
        if let Some(trimmed) = trimmed(brief, draft, figures, &mut table) {
            return Some(trimmed);
        }
    }
    None
}

/// Takes out the rooms and the arrows that make no difference. Gives `None` if a room that makes none has to stay.
fn trimmed(
    brief: &Brief,
    mut draft: Draft,
    mut figures: Figures,
    table: &mut Table,
) -> Option<(Draft, Figures)> {
    'trimming: loop {
        let mut has_spare_room = false;
        let is_large_enough = |simpler: &Draft| simpler.rooms.count_ones() >= brief.wish.fewest_rooms;
        for simpler in draft.simpler().filter(is_large_enough) {
            if !brief.is_same_puzzle(&simpler, &figures, table) {
                continue;
            }
            if let Some(Rating { figures: Some(simpler_figures), .. }) = brief.rate(&simpler, 0, table) {
                (draft, figures) = (simpler, simpler_figures);
                continue 'trimming;
            }
            has_spare_room |= simpler.rooms != draft.rooms;
        }
        return (!has_spare_room).then_some((draft, figures));
    }
}
