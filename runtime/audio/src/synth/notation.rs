//! The text in which a track's notes are written. `docs/sound.md` describes it for authors.

use super::presets::KIT;

/// The most notes in one track, with its repeats written out.
const MAX_NOTES: usize = 20_000;
/// The most steps in one track.
const MAX_STEPS: f64 = 100_000.0;
const MAX_DEPTH: usize = 16;
const MAX_CHORD: usize = 8;

const CHORDS: [(&str, &[i8]); 15] = [
    ("maj", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("5", &[0, 7, 12]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("7", &[0, 4, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("m7", &[0, 3, 7, 10]),
    ("maj9", &[0, 4, 7, 11, 14]),
    ("m9", &[0, 3, 7, 10, 14]),
    ("add9", &[0, 4, 7, 14]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
    ("dim", &[0, 3, 6]),
    ("aug", &[0, 4, 8]),
];

/// One note, timed in steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    pub start: f64,
    pub length: f64,
    /// A MIDI number.
    pub pitch: f32,
    /// In a drum track, the place in [`KIT`].
    pub drum: Option<usize>,
    pub velocity: f32,
    pub glides: bool,
}

/// Notes in the order of their starts, and the steps that they span.
#[derive(Debug, Default)]
pub struct Phrase {
    pub notes: Vec<Written>,
    pub steps: f64,
}

/// What is wrong, and the text at which it was found.
#[derive(Debug)]
pub struct Mistake {
    pub near: String,
    pub cause: String,
}

/// The MIDI number of a note such as `c#4`.
pub fn pitch_of(name: &str) -> Option<f32> {
    let mut parser = Parser { rest: name, word: name, own_pitch: None, octave: 4.0 };
    parser.pitch().filter(|_| parser.rest.is_empty())
}

/// Reads a track. `own_pitch` is the instrument's own note, which `x` plays; a drum track has none.
pub fn parse(text: &str, own_pitch: Option<f32>) -> Result<Phrase, Mistake> {
    let octave = own_pitch.map_or(4.0, |pitch| (pitch / 12.0).floor() - 1.0);
    let mut parser = Parser { rest: text, word: text, own_pitch, octave };
    parser.phrase(None, 0).map_err(|cause| {
        let near = parser.word.lines().next().unwrap_or_default().chars().take(16).collect();
        Mistake { near, cause }
    })
}

struct Parser<'a> {
    rest: &'a str,
    /// The text from the start of the step being read.
    word: &'a str,
    own_pitch: Option<f32>,
    octave: f32,
}

impl Parser<'_> {
    /// Reads steps up to `closer`, or to the end.
    fn phrase(&mut self, closer: Option<char>, depth: usize) -> Result<Phrase, String> {
        if depth > MAX_DEPTH {
            return Err(format!("brackets go more than {MAX_DEPTH} deep"));
        }
        let (opening, mut phrase, mut holdable) = (self.word, Phrase::default(), 0..0);
        loop {
            self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == '|');
            self.word = self.rest;
            if closer.map_or(self.rest.is_empty(), |closer| self.eat(closer)) {
                return Ok(phrase);
            }
            if let (true, Some(closer)) = (self.rest.is_empty(), closer) {
                self.word = opening;
                return Err(format!("this bracket has no {closer} to close it"));
            }
            if self.eat('-') {
                let steps = self.stretch()?;
                phrase.notes[holdable.clone()].iter_mut().for_each(|note| note.length += steps);
                phrase.append(&Phrase { notes: Vec::new(), steps })?;
                continue;
            }
            let step = self.step(depth)?;
            phrase.append(&step)?;
            let at_end = step.notes.iter().rev().take_while(|note| note.start + note.length > step.steps - 1e-6);
            holdable = phrase.notes.len() - at_end.count()..phrase.notes.len();
        }
    }

    /// Reads a rest, a note, a chord or a group, with what follows it.
    fn step(&mut self, depth: usize) -> Result<Phrase, String> {
        let mut step = if self.eat('.') {
            Phrase { notes: Vec::new(), steps: 1.0 }
        } else if self.eat('(') {
            let group = self.phrase(Some(')'), depth + 1)?;
            self.vary(group)?
        } else if self.eat('[') {
            let mut group = self.phrase(Some(']'), depth + 1)?;
            group.scale(if group.steps > 0.0 { 1.0 / group.steps } else { 1.0 });
            group
        } else {
            self.chord()?
        };
        loop {
            let velocity = match self.rest.chars().next() {
                Some('!') => 1.4,
                Some('?') => 0.5,
                Some('*' | '/') => {
                    step.scale(self.stretch()?);
                    continue;
                }
                _ => return Ok(step),
            };
            self.rest = &self.rest[1..];
            step.notes.iter_mut().for_each(|note| note.velocity = (note.velocity * velocity).clamp(0.01, 4.0));
        }
    }

    /// Applies the `x4`, `+5` and `-2` that follow a group.
    fn vary(&mut self, mut group: Phrase) -> Result<Phrase, String> {
        while let [sign @ (b'x' | b'+' | b'-'), b'0'..=b'9', ..] = *self.rest.as_bytes() {
            self.rest = &self.rest[1..];
            let count = self.count_from(u32::from(sign == b'x'))?;
            if sign == b'x' {
                let once = std::mem::take(&mut group);
                (0..count).try_for_each(|_| group.append(&once))?;
            } else {
                let semitones = if sign == b'+' { count as f32 } else { -(count as f32) };
                group.notes.iter_mut().for_each(|note| note.pitch += semitones);
            }
        }
        Ok(group)
    }

    fn chord(&mut self) -> Result<Phrase, String> {
        let plain = Written { start: 0.0, length: 1.0, pitch: 0.0, drum: None, velocity: 1.0, glides: self.eat('~') };
        let mut notes = Vec::new();
        while notes.is_empty() || self.eat('+') {
            let own_pitch = self.own_pitch;
            match own_pitch {
                None => notes.push(self.drum(plain)?),
                Some(pitch) if self.eat('x') => notes.push(Written { pitch, ..plain }),
                Some(pitch) if self.eat('X') => notes.push(Written { pitch, velocity: 1.4, ..plain }),
                Some(_) => {
                    let root = self.pitch().ok_or("expected a note such as c4 or f#3, a . to rest or a - to hold")?;
                    let intervals = if self.eat(':') { self.intervals()? } else { &[0] };
                    notes.extend(intervals.iter().map(|&up| Written { pitch: root + f32::from(up), ..plain }));
                }
            }
            if notes.len() > MAX_CHORD {
                return Err(format!("a chord has at most {MAX_CHORD} notes"));
            }
        }
        if self.own_pitch.is_some() {
            // A chord is about as loud as one note.
            let share = 1.0 / (notes.len() as f32).sqrt();
            for note in &mut notes {
                note.velocity *= share;
            }
        }
        Ok(Phrase { notes, steps: 1.0 })
    }

    fn drum(&mut self, plain: Written) -> Result<Written, String> {
        for (index, &(letter, patch, _)) in KIT.iter().enumerate() {
            let accented = self.eat(letter.to_ascii_uppercase());
            if accented || self.eat(letter) {
                let velocity = if accented { 1.4 } else { 1.0 };
                return Ok(Written { pitch: patch.note, drum: Some(index), velocity, ..plain });
            }
        }
        Err("expected a drum (k kick, s snare, c clap, h hat, o open hat, y crash, r rim, t m l toms) or a .".into())
    }

    fn pitch(&mut self) -> Option<f32> {
        let letter = self.rest.chars().next().filter(char::is_ascii_alphabetic)?.to_ascii_lowercase();
        let mut semitone = "c.d.ef.g.a.b".find(letter)? as f32;
        self.rest = &self.rest[1..];
        if self.eat('#') || self.eat('♯') {
            semitone += 1.0;
        } else if self.eat('b') || self.eat('♭') {
            semitone -= 1.0;
        }
        if let Some(digit) = self.rest.chars().next().and_then(|c| c.to_digit(10)) {
            (self.octave, self.rest) = (digit as f32, &self.rest[1..]);
        }
        Some(12.0 * (self.octave + 1.0) + semitone)
    }

    fn intervals(&mut self) -> Result<&'static [i8], String> {
        let name = self.take_while(char::is_ascii_alphanumeric);
        let chord = CHORDS.iter().find(|chord| chord.0 == name);
        chord.map(|chord| chord.1).ok_or_else(|| format!("the chords are {}", CHORDS.map(|chord| chord.0).join(", ")))
    }

    /// The factor given by `*3` or `/2`, or else 1.
    fn stretch(&mut self) -> Result<f64, String> {
        Ok(if self.eat('*') {
            self.count_from(1)?.into()
        } else if self.eat('/') {
            1.0 / f64::from(self.count_from(1)?)
        } else {
            1.0
        })
    }

    fn count_from(&mut self, least: u32) -> Result<u32, String> {
        let count = self.take_while(char::is_ascii_digit).parse().ok().filter(|count| (least..10_000).contains(count));
        count.ok_or_else(|| format!("expected a whole number from {least} to 9999"))
    }

    fn take_while(&mut self, wanted: fn(&char) -> bool) -> &str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(|c| !wanted(&c)).unwrap_or(self.rest.len()));
        taken
    }

    fn eat(&mut self, wanted: char) -> bool {
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }
}

impl Phrase {
    fn append(&mut self, other: &Self) -> Result<(), String> {
        if self.notes.len() + other.notes.len() > MAX_NOTES || self.steps + other.steps > MAX_STEPS {
            return Err(format!("a track holds at most {MAX_NOTES} notes and {MAX_STEPS} steps; shorten it"));
        }
        self.notes.extend(other.notes.iter().map(|note| Written { start: self.steps + note.start, ..*note }));
        self.steps += other.steps;
        Ok(())
    }

    fn scale(&mut self, factor: f64) {
        self.steps *= factor;
        for note in &mut self.notes {
            (note.start, note.length) = (note.start * factor, note.length * factor);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each note as `pitch@start+length`.
    fn notes(text: &str) -> String {
        let phrase = parse(text, Some(60.0)).unwrap();
        phrase.notes.iter().map(|n| format!("{}@{}+{}", n.pitch, n.start, n.length)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn notes_rests_and_holds_take_a_step_each() {
        assert_eq!(notes("c4 - . Eb | f#5*3 g bb b"), "60@0+2 63@3+1 78@4+3 79@7+1 82@8+1 83@9+1");
        assert_eq!(notes("x..x--.*4 a4/2 -*2"), "60@0+1 60@3+3 69@10+2.5");
    }

    #[test]
    fn groups_repeat_transpose_and_divide() {
        assert_eq!(notes("(c4 .)x2+2 (c4)-12 [c d]*3"), "62@0+1 62@2+1 48@4+1 60@5+1.5 62@6.5+1.5");
        assert_eq!(notes("(c4)+0 (c4)-0"), "60@0+1 60@1+1");
    }

    #[test]
    fn a_hold_keeps_a_whole_chord() {
        assert_eq!(notes("a3:m - c4+g4"), "57@0+2 60@0+2 64@0+2 60@2+1 67@2+1");
    }

    #[test]
    fn drums_need_no_spaces() {
        let phrase = parse("K.hs+h", None).unwrap();
        let heard: Vec<_> = phrase.notes.iter().map(|note| (KIT[note.drum.unwrap()].0, note.start)).collect();
        assert_eq!(heard, [('k', 0.0), ('h', 2.0), ('s', 3.0), ('h', 3.0)]);
    }

    #[test]
    fn a_mistake_is_quoted() {
        for (text, near, cause) in [
            ("c4 h4 e4", "h4 e4", "expected a note such as c4 or f#3, a . to rest or a - to hold"),
            ("c4 (d4 e4", "(d4 e4", "this bracket has no ) to close it"),
            ("c4*0", "c4*0", "expected a whole number from 1 to 9999"),
            ("((c)x999)x999", ")x999", "a track holds at most 20000 notes and 100000 steps; shorten it"),
        ] {
            let mistake = parse(text, Some(60.0)).unwrap_err();
            assert_eq!((&*mistake.near, &*mistake.cause), (near, cause));
        }
    }
}
