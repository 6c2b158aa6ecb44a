//! Work for a worker.

use std::cell::RefCell;
use std::ops::ControlFlow;

use js_sys::Function;
use lympold::solver::Budget;
use lympold::workbench;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::boundary::{Thrown, read, write};
use crate::focus::At;
use crate::offsets::{Edit, Offsets};
use crate::text::Text;
use crate::words::Address;

/// What a phone's browser can spare.
const MEMORY: usize = 500_000_000;

thread_local! {
    /// A budget's watcher must be `Send`, and a function of the page is not.
    static REPORT: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// See `lympold::workbench::Job`.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(tag = "do", rename_all = "lowercase")]
pub enum Job {
    Hint,
    Review,
    Solve,
    Shortest,
    Count,
    Exact,
    Reply { seed: u32 },
    Repair,
}

/// See `lympold::workbench::Answer`.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Answer {
    pub lines: Vec<String>,
    pub offers: Vec<Offer>,
    pub remarks: Vec<Remark>,
    pub chances: Vec<Chance>,
    #[tsify(optional)]
    pub edit: Option<Edit>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Offer {
    pub turns: String,
    pub detail: String,
    pub svg: String,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Remark {
    pub step: Address,
    pub mark: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Chance {
    pub step: Address,
    /// From 0 to 1.
    pub red: f64,
}

#[wasm_bindgen]
impl Text {
    /// `report` is told the positions that are done, or the turns and their total. A search stops,
    /// and gives its best so far, unless that returns true.
    pub fn work(
        &self,
        at: Ts<At>,
        job: Ts<Job>,
        #[wasm_bindgen(unchecked_param_type = "(done: number, total?: number) => boolean")]
        report: Function,
    ) -> Thrown<Ts<Answer>> {
        REPORT.set(Some(report));
        let budget = Budget::default().memory(MEMORY).on_progress(|done| tell(done as f64, None));
        let progress = |done, total| _ = tell(done as f64, Some(total));
        let answer = self.view_at(&at)?.work(read(&job)?.into(), &budget, progress);
        write(Answer::new(self.or_refuse(answer)?, &self.offsets))
    }
}

fn tell(done: f64, total: Option<usize>) -> ControlFlow<()> {
    let call = |report: &Function| report.call2(&JsValue::NULL, &done.into(), &total.into()).ok();
    match REPORT.with_borrow(|report| call(report.as_ref()?)?.as_bool()) {
        Some(true) => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    }
}

impl From<Job> for workbench::Job {
    fn from(job: Job) -> Self {
        match job {
            Job::Hint => Self::Hint,
            Job::Review => Self::Review,
            Job::Solve => Self::Solve,
            Job::Shortest => Self::Shortest,
            Job::Count => Self::Count,
            Job::Exact => Self::Exact,
            Job::Reply { seed } => Self::Reply(seed.into()),
            Job::Repair => Self::Repair,
        }
    }
}

impl Answer {
    fn new(answer: workbench::Answer, offsets: &Offsets) -> Self {
        let offer =
            |it: workbench::Offer| Offer { turns: it.turns, detail: it.detail, svg: it.svg };
        let remark = |it: workbench::Remark| Remark {
            step: it.step.to_string(),
            mark: it.mark.into(),
            text: it.text,
        };
        let chance = |(step, red): (lympold::Address, _)| Chance { step: step.to_string(), red };
        Self {
            lines: answer.lines,
            offers: answer.offers.into_iter().map(offer).collect(),
            remarks: answer.remarks.into_iter().map(remark).collect(),
            chances: answer.chances.into_iter().map(chance).collect(),
            edit: answer.edit.map(|edit| offsets.edit(0, &edit)),
        }
    }
}
