//! Running a cart's own tests, each on a console of its own.

use polywob_cart::{Cart, CartPath};

use crate::machine::{FIELDS_PER_SECOND, Machine};
use crate::replay::Recording;
use crate::rom::strings;
use crate::run::{CALLBACK_TIME, Run, START_UP_TIME};
use crate::{Config, Event, Fault, Request};

/// The most console time that one test may play.
const LONGEST: u64 = 60 * 60 * FIELDS_PER_SECOND as u64;
/// The most orders that a test may give without playing a field.
const MOST_ORDERS: u32 = 10_000;

/// What a test needs from outside the console.
pub trait Examiner {
    /// Compares the frame with the stored picture called `name`, and says how they differ if they do.
    fn compare(&mut self, name: &str, frame: &[u16]) -> Result<(), String>;

    /// Takes what the cart or the test printed.
    fn print(&mut self, text: &str);
}

/// A file of tests, loaded into a cart that has just started.
pub struct TestFile {
    run: Run,
    names: Vec<String>,
    recording: Recording,
}

impl TestFile {
    /// The cart's files of tests: the Lua in its `tests` folder, but not in folders below that.
    pub fn paths(cart: &Cart) -> Vec<CartPath> {
        let is_test = |path: &CartPath| path.folder() == "tests" && ["lua", "luau"].contains(&&*path.extension());
        cart.files().into_iter().filter(is_test).collect()
    }

    /// Starts the cart, and runs the file at `path`, which declares its tests.
    pub fn load(cart: &Cart, path: &CartPath) -> Result<Self, Fault> {
        let Config { seed, save, clock, .. } = Config::default();
        let mut run = Run::new(Machine::new(cart.clone(), seed, save), clock);
        run.extend(include_str!("rom/test.lua"));
        run.start();
        run.fault.take().map_or(Ok(()), Err)?;
        let names = run.call(("a file of tests", START_UP_TIME), "load_tests", path.as_str(), strings)?;
        Ok(Self { run, names, recording: Recording::new(seed, None) })
    }

    /// The names of its tests.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Runs the test with this index among the names. Another test needs the file loaded again.
    pub fn run(&mut self, index: usize, examiner: &mut dyn Examiner) -> Result<(), Fault> {
        let result = self.follow_orders(index, examiner);
        self.pass_on_printing(examiner);
        result
    }

    /// A replay of the input that the test gave.
    pub fn recording(&self) -> String {
        self.recording.to_text(&self.run.vm.machine().cart)
    }

    fn follow_orders(&mut self, index: usize, examiner: &mut dyn Examiner) -> Result<(), Fault> {
        let (mut events, mut problem, mut orders) = (Vec::<Event>::new(), None::<String>, 0);
        loop {
            let order = self.run.call(("the test", CALLBACK_TIME), "resume_test", (index + 1, problem), strings)?;
            let [order, detail] = &order[..] else { return Ok(()) };
            orders += 1;
            if self.run.vm.machine().frame >= LONGEST || orders > MOST_ORDERS {
                return Err(Fault::new("the test does not end; look for a loop whose condition never comes true"));
            }
            problem = match order.as_str() {
                "input" => detail.parse::<Event>().map(|event| events.push(event)).err().map(|error| error.to_string()),
                "picture" => examiner.compare(detail, &self.run.frame).err(),
                _ => {
                    orders = 0;
                    self.run.field(&events);
                    self.recording.add(&std::mem::take(&mut events), self.run.fault.is_none().then_some(self.run.hash));
                    self.pass_on_printing(examiner);
                    self.run.fault.take().map_or(Ok(None), Err)?
                }
            };
        }
    }

    fn pass_on_printing(&mut self, examiner: &mut dyn Examiner) {
        for request in self.run.vm.machine_mut().take_requests() {
            if let Request::Print(text) = request {
                examiner.print(&text);
            }
        }
    }
}
