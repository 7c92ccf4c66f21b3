//! What the legend of a terminal or a picture explains.

use maze_core::Edge;

use crate::{Highlight, Scene, fixture::Fixture};

#[derive(Clone, Copy, Debug)]
pub(crate) enum LegendEntry {
    Fixture(Fixture),
    Edge(Edge),
    Highlight(Highlight),
}

impl Scene<'_> {
    /// What is particular to the maze itself: its tiles and its edge.
    pub(crate) fn maze_legend(&self) -> impl Iterator<Item = LegendEntry> {
        let edge = Some(self.maze.edge()).filter(|&edge| edge != Edge::Wall);
        self.fixture_legend()
            .into_iter()
            .map(LegendEntry::Fixture)
            .chain(edge.map(LegendEntry::Edge))
    }

    pub(crate) fn legend(&self) -> impl Iterator<Item = LegendEntry> {
        self.maze_legend().chain(self.listed_highlights().map(LegendEntry::Highlight))
    }
}

impl LegendEntry {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Fixture(fixture) => fixture.name(),
            Self::Edge(Edge::Wrap) => "the edges wrap".to_owned(),
            Self::Edge(edge) => format!("the edge is a {edge}"),
            Self::Highlight(highlight) => highlight.to_string(),
        }
    }
}
