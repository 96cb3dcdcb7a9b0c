//! End-to-end tests: carts run in a console, and the program run as a person would.

mod art;
mod author;
mod console;
mod effects;
mod games;
mod graphics;
mod hosts;
mod player;
mod ship;
mod support;
mod world;
