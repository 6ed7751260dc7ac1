//! The faults that every full edition must survive.

use testkit::faults::Subject;

testkit::faults!(streams, Subject { program: crate::GAME.full(), a_move: "3\n", undo: "u\n" });
