//! Tables, sentences and pictures.

pub mod bytes;
pub mod chart;
pub mod contest;
pub mod markdown;
pub mod screen;
pub mod size_table;
pub mod svg;
pub mod text;
