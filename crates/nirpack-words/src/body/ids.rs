//! The id of each slot. Results are numbered by their order in the file, and those numbers are the
//! *slots*. Everything else names slots, so the code is the same however a compiler chose its ids.
//!
//! Ids are stored as runs of consecutive ones. A run is one byte: its length, and the step from
//! where the last run ended. Compilers often leave a line of ids for another and come back, so the
//! place that was left is remembered. The ids `20 21 22 900 23 24 901` are: three from 20; leave
//! by +877 for one; swap back for two; swap again for one. After the last run the ids count on.

use super::Input;
#[cfg(feature = "pack")]
use crate::blob::bytes::{Output, defaults};
use crate::blob::fault::BlobFault;
use crate::blob::field::Field;
use core::hint::select_unpredictable;

const LENGTH: Field = Field::first(3);
const STEP: Field = LENGTH.then(5);
/// The longest run. The reader always writes this many ids.
pub(crate) const WINDOW: usize = LENGTH.max() as usize + 1;

/// From where the last run ended to where the next starts.
#[derive(Clone, Copy)]
struct Step {
    /// It starts from the remembered place.
    swaps: bool,
    /// The place where the last run ended is remembered.
    remembers: bool,
    /// So many bytes of the far stream are added to the distance.
    bytes: u8,
    distance: i32,
}

static STEPS: [Step; STEP.max() as usize + 1] = {
    const fn step(swaps: bool, remembers: bool, bytes: u8, distance: i32) -> Step {
        Step {
            swaps,
            remembers,
            bytes,
            distance,
        }
    }
    let (mut steps, mut code) = ([step(false, false, 0, 0); _], 0);
    while code <= STEP.max() as i32 {
        steps[code as usize] = match code {
            0..14 => step(false, false, 0, code),
            14..20 => step(true, true, 0, code - 14),
            20..26 => step(false, true, 0, 18 - code),
            26 => step(false, false, 1, 14),
            27 => step(true, true, 1, -128),
            28 => step(false, true, 1, -256),
            29 => step(false, true, 2, -32768),
            30 => step(false, true, 3, -(1 << 23)),
            _ => step(false, true, 4, 0),
        };
        code += 1;
    }
    steps
};

#[derive(Clone, Copy)]
struct Places {
    next: u32,
    remembered: u32,
}

impl Places {
    const START: Self = Self {
        next: 1,
        remembered: 1,
    };

    /// Where a run with this step starts, before its bytes are added.
    #[inline(always)]
    fn start(self, step: &Step) -> u32 {
        select_unpredictable(step.swaps, self.remembered, self.next)
            .wrapping_add_signed(step.distance)
    }

    #[inline(always)]
    fn pass(&mut self, step: &Step, start: u32, length: u32) {
        self.remembered = select_unpredictable(step.remembers, self.next, self.remembered);
        self.next = start.wrapping_add(length);
    }
}

/// The writer's choice of a step for a distance from the next or the remembered place, as its code with a
/// rank above that. Of the two places, the one with the lower number is taken.
#[cfg(feature = "pack")]
const fn choice(swaps: bool, distance: i32) -> u8 {
    let (rank, code) = match (swaps, distance) {
        (false, 0) => (0, 0),
        (true, 0) => (1, 14),
        (false, 1..14) => (2, distance),
        (true, 1..6) => (3, 14 + distance),
        (false, -7..-1) => (4, 18 - distance),
        (false, 14..48) => (4, 26),
        (true, -128..128) => (5, 27),
        (false, 48..270) => (6, 26),
        (false, -256..0) => (6, 28),
        (false, -32768..32768) => (6, 29),
        (false, -0x80_0000..0x80_0000) => (6, 30),
        _ => (7, 31),
    };
    (rank * STEPS.len() as i32 + code) as u8
}

#[cfg(feature = "pack")]
impl Places {
    /// The code of the best step to `start`.
    #[inline(always)]
    fn code_for(self, start: u32) -> u8 {
        /// Past this distance either way, a choice changes only where it needs a third byte.
        const REACH: i32 = 512;
        static CHOICES: [[u8; 2]; 2 * REACH as usize] = {
            let (mut choices, mut distance) = ([[0; 2]; _], -REACH);
            while distance < REACH {
                choices[(distance + REACH) as usize] =
                    [choice(false, distance), choice(true, distance)];
                distance += 1;
            }
            choices
        };
        let row = |distance: u32| {
            CHOICES[(distance.wrapping_add_signed(REACH) as usize).min(CHOICES.len() - 1)]
        };
        let (gap, swapped) = (
            start.wrapping_sub(self.next),
            start.wrapping_sub(self.remembered),
        );
        let onward = match i16::try_from(gap.cast_signed()) {
            Ok(_) => row(gap)[0],
            Err(_) => choice(false, gap.cast_signed()),
        };
        onward.min(row(swapped)[1]) % STEPS.len() as u8
    }
}

/// Where the ids do not count on, and then their end. That cannot be guessed, so no branch depends on it.
#[cfg(feature = "pack")]
fn jumps(ids: &[u32]) -> alloc::vec::Vec<u32> {
    let (mut jumps, mut count) = (defaults(ids.len() + 1), 0);
    for (pair, index) in ids.windows(2).zip(1..) {
        jumps[count] = index;
        count += usize::from(pair[1] != pair[0].wrapping_add(1));
    }
    jumps[count] = ids.len() as u32;
    jumps.truncate(count + 1);
    jumps
}

#[cfg(feature = "pack")]
pub(crate) fn write(ids: &[u32], runs: &mut Output, far: &mut Output) {
    let (mut places, mut done) = (Places::START, 0);
    for end in jumps(ids) {
        while done < end {
            let (start, length) = (ids[done as usize], (end - done).min(WINDOW as u32));
            if end as usize == ids.len() && start == places.next {
                return;
            }
            let code = places.code_for(start);
            let step = &STEPS[usize::from(code)];
            runs.byte((STEP.put(code.into()) | LENGTH.put(length - 1)) as u8);
            far.number(start.wrapping_sub(places.start(step)), step.bytes);
            places.pass(step, start, length);
            done += length;
        }
    }
}

/// Fills `ids`, which has [`WINDOW`] more than `count`.
#[inline(never)]
pub(crate) fn read(
    runs: &[u8],
    far_stream: &mut Input<'_>,
    ids: &mut [u32],
    count: usize,
) -> Result<(), BlobFault> {
    let (mut places, mut filled, mut far) = (Places::START, 0u32, *far_stream);
    // Hidden from the optimizer, which would otherwise spell out each sum alone.
    let counting: [u32; WINDOW] = core::hint::black_box(core::array::from_fn(|index| index as u32));
    for &header in runs {
        let (step, length) = (
            &STEPS[STEP.get(header.into()) as usize],
            LENGTH.get(header.into()) + 1,
        );
        let start = places.start(step).wrapping_add(far.number(step.bytes));
        let Some(window) = ids.get_mut(filled as usize..filled as usize + WINDOW) else {
            return Err(BlobFault::Counts);
        };
        window.copy_from_slice(&counting.map(|index| start.wrapping_add(index)));
        places.pass(step, start, length);
        filled += length;
    }
    *far_stream = far;
    let rest = ids
        .get_mut(filled as usize..count)
        .ok_or(BlobFault::Counts)?;
    for (id, index) in rest.iter_mut().zip(0..) {
        *id = places.next.wrapping_add(index);
    }
    Ok(())
}
