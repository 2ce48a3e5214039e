//! The limit on what solving a hunt may cost.

/// Work that may still be done. It is counted in steps, not time, so every machine gives one answer.
#[derive(PartialEq)]
pub(crate) struct Budget(usize);

#[cfg(test)]
thread_local! {
    static SPENT: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

impl Budget {
    /// The work that `task` takes from all budgets, so that a test need not time it.
    #[cfg(test)]
    pub fn spent_on<T>(task: impl FnOnce() -> T) -> usize {
        SPENT.set(0);
        task();
        SPENT.get()
    }

    /// The usual budget. It solves a corridor of 500 rooms, and a cave of 140 rooms and 100 lairs several times over.
    pub const fn full() -> Self {
        Self(30_000_000)
    }

    /// A budget for a search that runs while its user types.
    pub const fn small() -> Self {
        Self(3_000_000)
    }

    /// Gives `None` once the budget has run out. The search passes that on with `?`, which ends it.
    #[inline(always)]
    pub(super) fn spend(&mut self, work: usize) -> Option<()> {
        #[cfg(test)]
        SPENT.set(SPENT.get() + work);
        self.0 = self.0.saturating_sub(work);
        (self.0 > 0).then_some(())
    }
}
