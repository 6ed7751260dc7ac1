//! The faults that every full edition must survive.

use testkit::faults::Subject;

fn subject() -> Subject {
    Subject { program: crate::GAME.full(), a_move: "a", undo: "u" }
}

testkit::faults!(streams, subject());
testkit::faults!(terminal, subject());
