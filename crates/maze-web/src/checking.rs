//! The verdict on a pasted answer.

use maze_app::{by_name, report::verdict::Examiner};
use maze_core::{Coords, Maze};
use maze_render::Scene;
use serde::Deserialize;
use serde_json::json;

use crate::{
    reply::{PageError, Reply},
    sight,
    words::without_flags,
};

#[derive(Deserialize)]
pub(crate) struct CheckRequest {
    text: String,
    #[serde(with = "by_name")]
    coords: Coords,
}

impl CheckRequest {
    pub(crate) fn check(&self, maze: &Maze) -> Result<Reply, PageError> {
        let examiner = Examiner::new(maze, self.coords, &mut ())?;
        let review = examiner.review(&self.text)?;
        let passing = || review.route().into_iter().fold(Scene::new(maze), Scene::route);
        let scene = examiner.scene(&review).unwrap_or_else(passing);
        let verdict = examiner.verdict(&review);
        let remarks = examiner.remarks(&review).into_iter().map(|it| without_flags(&it));
        let better = examiner.better_scene(&review).filter(|_| review.detour().is_some());
        let findings = json!({
            "report": examiner.json(String::new(), Ok(&review)),
            "reason": verdict.split_once(": ").map_or(&*verdict, |(_, reason)| reason),
            "remarks": Vec::from_iter(remarks),
            "better": better.as_ref().map(sight::inline),
        });
        Ok(sight::reply(&scene, findings))
    }
}
