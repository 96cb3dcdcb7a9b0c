//! `input`, and the cart's part in the pause menu.

pub mod event;
pub mod mapper;
pub mod prompt;
pub mod state;

use polywob_gpu::Rgb;

use self::event::{Axis, Button, Key, MouseButton, Player};
use self::prompt::{Prompt, Subject};
use self::state::{State, Switch};
use crate::bind::{Api, Call, Callback, Error, Field, Result, remedy};
use crate::machine::Machine;
use crate::text::{Align, Style};
use crate::{Event, Request};

/// The most items that a cart can add to the pause menu, and the most characters in each.
const MENU_ITEMS: usize = 8;
const MENU_LABEL: usize = 28;
/// The fields for which a question about a [`Topic`] is remembered.
const MEMORY: u8 = 30;

/// Something that a cart may be reading. The mapper gives what it does not read to other uses.
#[derive(Clone, Copy)]
pub enum Topic {
    DPad,
    LeftStick,
    Start,
    SecondPlayer,
    Text,
}

/// What the cart has asked about lately.
pub struct Interest([u8; 5]);

impl Interest {
    pub fn has(&self, topic: Topic) -> bool {
        self.0[topic as usize] > 0
    }

    fn note(&mut self, topic: Topic) {
        // Letters go back to working the pad as soon as the writing is done.
        self.0[topic as usize] = if matches!(topic, Topic::Text) { 2 } else { MEMORY };
    }
}

impl Default for Interest {
    /// A cart that has only just started has had no time to ask about Start.
    fn default() -> Self {
        let mut interest = Self([0; 5]);
        interest.note(Topic::Start);
        interest
    }
}

#[derive(Default)]
pub struct Input {
    pub state: State,
    pub interest: Interest,
    pub wants_mouse: bool,
    pub wants_menu: bool,
    pub menu_items: Vec<(String, Callback)>,
}

impl Input {
    /// Starts a field with its events, and gives the actions of the menu items that were chosen.
    pub fn apply(&mut self, events: &[Event]) -> Vec<Callback> {
        self.state.begin_field();
        self.interest.0 = self.interest.0.map(|fields| fields.saturating_sub(1));
        let mut chosen = Vec::new();
        for event in events {
            self.state.apply(event);
            if let &Event::Item(number) = event {
                chosen.extend(self.menu_items.get(usize::from(number).wrapping_sub(1)).map(|item| item.1.clone()));
            }
        }
        chosen
    }
}

pub fn install(api: &mut Api) {
    api.function("input.held", |machine, call| call.ret(button(machine, call)?.held()))
        .function("input.pressed", |machine, call| call.ret(button(machine, call)?.pressed))
        .function("input.released", |machine, call| call.ret(button(machine, call)?.released))
        .function("input.repeated", |machine, call| call.ret(button(machine, call)?.repeated()))
        .function("input.stick", stick)
        .function("input.trigger", trigger)
        .function("input.rumble", rumble)
        .function("input.connected", |machine, call| {
            call.ret(machine.input.state.pads[player(call.arg(1, "player"))?.index()].connected.is_some())
        })
        .function("input.device", |machine, call| {
            call.ret(machine.input.state.pads[player(call.arg(1, "player"))?.index()].using.name())
        })
        .function("input.label", |machine, call| call.ret(prompt(machine, call, call.arg(2, "player"))?.label()))
        .function("input.prompt", draw_prompt)
        .function("input.key", |machine, call| call.ret(key(machine, call)?.held()))
        .function("input.key_pressed", |machine, call| call.ret(key(machine, call)?.pressed))
        .function("input.key_released", |machine, call| call.ret(key(machine, call)?.released))
        .function("input.edit", edit)
        .function("input.mouse", |machine, call| {
            let State { mouse, motion, .. } = &machine.input.state;
            call.ret((mouse.x, mouse.y, motion.x, motion.y))
        })
        .function("input.mouse_held", |machine, call| call.ret(click(machine, call)?.held()))
        .function("input.mouse_pressed", |machine, call| call.ret(click(machine, call)?.pressed))
        .function("input.mouse_released", |machine, call| call.ret(click(machine, call)?.released))
        .function("input.wheel", |machine, call| call.ret(machine.input.state.wheel))
        .function("input.capture_mouse", |machine, call| {
            machine.input.wants_mouse = call.arg(1, "captured").or(true)?;
            Ok(())
        })
        .function("sys.menu", menu)
        .function("sys.pause", |machine, _| {
            machine.input.wants_menu = true;
            Ok(())
        });
}

fn player(field: Field) -> Result<Player> {
    Ok(if field.is_nil() { Player::ONE } else { Player::ALL[field.whole(1..=4)? as usize - 1] })
}

/// The pad of the player in the second argument.
fn pad<'a>(machine: &'a mut Machine, call: &Call, topic: Option<Topic>) -> Result<&'a state::Pad> {
    let index = player(call.arg(2, "player"))?.index();
    for topic in topic.into_iter().chain((index == 1).then_some(Topic::SecondPlayer)) {
        machine.input.interest.note(topic);
    }
    Ok(&machine.input.state.pads[index])
}

fn button(machine: &mut Machine, call: &Call) -> Result<Switch> {
    let button = call.get::<&str>(1, "button")?.parse().map_err(Error::new)?;
    let topic = match button {
        Button::Up | Button::Down | Button::Left | Button::Right => Some(Topic::DPad),
        Button::Start => Some(Topic::Start),
        _ => None,
    };
    Ok(pad(machine, call, topic)?.button(button))
}

fn stick(machine: &mut Machine, call: &Call) -> Result {
    let axis = call.arg(1, "side").optional(|side| side.choice(&[("left", Axis::LeftX), ("right", Axis::RightX)]))?;
    let axis = axis.unwrap_or(Axis::LeftX);
    let tilt = pad(machine, call, (axis == Axis::LeftX).then_some(Topic::LeftStick))?.stick(axis);
    call.ret((tilt.x, tilt.y))
}

fn trigger(machine: &mut Machine, call: &Call) -> Result {
    let button = call.arg(1, "side").choice(&[("left", Button::L2), ("right", Button::R2)])?;
    call.ret(pad(machine, call, None)?.pressure(button))
}

fn rumble(machine: &mut Machine, call: &Call) -> Result {
    let [who, buzz] = call.options(3, ["player", "buzz"])?;
    let (player, low) = (player(who)?, call.get::<f32>(1, "strength")?.clamp(0.0, 1.0));
    let (high, seconds) = (buzz.or(low)?.clamp(0.0, 1.0), call.get::<f32>(2, "seconds")?.clamp(0.0, 10.0));
    machine.requests.retain(|request| !matches!(request, Request::Rumble { player: other, .. } if *other == player));
    machine.requests.push(Request::Rumble { player, low, high, seconds });
    Ok(())
}

fn prompt(machine: &Machine, call: &Call, who: Field) -> Result<Prompt> {
    let subject = match call.get(1, "control")? {
        "dpad" => Subject::DPad,
        "left_stick" => Subject::LeftStick,
        "right_stick" => Subject::RightStick,
        name => Subject::Button(Button::from_name(name).ok_or_else(|| {
            let (field, names) =
                (call.arg(1, "control"), [Button::NAMES, &["dpad", "left_stick", "right_stick"]].concat());
            field.error(&format!("cannot be {}; {}", field.value.describe(), remedy(name, &names)))
        })?),
    };
    Ok(Prompt::of(&machine.input.state, player(who)?, subject))
}

fn draw_prompt(machine: &mut Machine, call: &Call) -> Result {
    let [who, text, color, align] = call.options(4, ["player", "text", "color", "align"])?;
    let (prompt, text) =
        (prompt(machine, call, who)?, text.optional(|&text| super::text::text(text))?.unwrap_or_default());
    let style = Style::new(color.or(Rgb::WHITE)?);
    let gap = if text.is_empty() { 0 } else { 4 };
    let width = prompt.width() + gap + style.measure(&text).0.min(1 << 20) as i32;
    let aligns = [("left", Align::Left), ("center", Align::Center), ("right", Align::Right)];
    let back = width * align.optional(|align| align.choice(&aligns))?.unwrap_or_default() as i32 / 2;
    let [x, y] = [call.get::<i32>(2, "x")?, call.get(3, "y")?].map(|at| at.clamp(-(1 << 24), 1 << 24));
    prompt.draw(&mut machine.scene.painter(), x - back, y);
    style.draw(&mut machine.scene.painter(), &text, x - back + prompt.width() + gap, y);
    machine.scene.check_time()?;
    call.ret(width)
}

fn key(machine: &Machine, call: &Call) -> Result<Switch> {
    let key: Key = call.get::<&str>(1, "key")?.parse().map_err(Error::new)?;
    Ok(machine.input.state.keys[key as usize])
}

fn click(machine: &Machine, call: &Call) -> Result<Switch> {
    let button: MouseButton = call.arg(1, "button").or("left")?.parse().map_err(Error::new)?;
    Ok(machine.input.state.clicks[button as usize])
}

fn edit(machine: &mut Machine, call: &Call) -> Result {
    let mut text = String::from(call.get::<&str>(1, "text")?);
    let longest =
        call.arg(2, "longest").optional(|longest| longest.whole(0..=1_000_000))?.unwrap_or(1_000_000) as usize;
    machine.input.interest.note(Topic::Text);
    let mut length = text.chars().count();
    for character in machine.input.state.text.chars() {
        if character == '\u{8}' {
            length -= usize::from(text.pop().is_some());
        } else if length < longest {
            text.push(character);
            length += 1;
        }
    }
    call.ret(text)
}

fn menu(machine: &mut Machine, call: &Call) -> Result {
    let mut items = Vec::new();
    call.arg(1, "items").each(|item| {
        let [label, action] = item.options(["label", "action"])?;
        let text: &str = label.get()?;
        if items.len() == MENU_ITEMS {
            return Err(Error::new(format!("the menu has room for {MENU_ITEMS} items")));
        }
        if text.chars().count() > MENU_LABEL || text.contains(char::is_control) {
            return Err(label.expected(&format!("one line of at most {MENU_LABEL} characters")));
        }
        items.push((text.into(), action.callback()?));
        Ok(())
    })?;
    machine.input.menu_items = items;
    Ok(())
}
