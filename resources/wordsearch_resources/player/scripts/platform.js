// A learning platform's SCORM 1.2 run-time, which a packaged page finds in a window round it.

const MOST_SUSPEND_DATA = 4096;

function findRunTime() {
  for (let at of [window, attempt(() => top.opener) ?? window.opener]) {
    for (; at; at = at === at.parent ? null : at.parent) {
      const api = attempt(() => at.API?.LMSInitialize && at.API);
      if (api) return api;
    }
  }
  return null;
}

/** As SCORM writes a time: 00:04:05. */
function timeSpan(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

class Platform {
  constructor(api) {
    this.api = api;
    this.began = Date.now();
    this.isOpen = true;
    this.hasResult = false;
    this.isCompleted = ["completed", "passed"].includes(api.LMSGetValue("cmi.core.lesson_status"));
    this.best = Number(api.LMSGetValue("cmi.core.score.raw")) || 0;
    this.link = String(api.LMSGetValue("cmi.core.lesson_location") ?? "");
    const [id, records] = attempt(() => JSON.parse(api.LMSGetValue("cmi.suspend_data"))) ?? [];
    for (const [number, record] of Object.entries(id === data.id ? records : {})) {
      attempt(() => games[number].restore(record));
    }
  }

  /** Where there is too little room, half-typed words go first, and then the earliest sheets. */
  get suspendData() {
    let records = games.filter((each) => each.isBegun).map((each) => [each.number, each.record]);
    const written = () => JSON.stringify([data.id, Object.fromEntries(records)]);
    if (written().length > MOST_SUSPEND_DATA)
      records = records.map(([n, record]) => [n, record.slice(0, -1)]);
    while (written().length > MOST_SUSPEND_DATA) records.shift();
    return written();
  }

  /** Starting again for practice never takes back a score or a completion. */
  report() {
    if (!this.isOpen) return;
    const { earned, needed, isFinished } = totalsOf(pile);
    this.isCompleted ||= pile.length > 0 && isFinished;
    this.best = Math.max(this.best, Math.round((100 * earned) / (needed || 1)));
    const score = {
      "cmi.core.score.min": 0,
      "cmi.core.score.max": 100,
      "cmi.core.score.raw": this.best,
    };
    const values = {
      ...(needed ? score : {}),
      "cmi.core.lesson_status": this.isCompleted ? "completed" : "incomplete",
      "cmi.core.lesson_location": this.link,
      "cmi.suspend_data": this.suspendData,
      "cmi.core.session_time": timeSpan((Date.now() - this.began) / 1000),
      "cmi.core.exit": "suspend",
    };
    const answers = attempt(() => [
      ...Object.entries(values).map(([name, value]) => this.api.LMSSetValue(name, String(value))),
      this.api.LMSCommit(""),
    ]);
    this.hasResult = Boolean(answers?.every((answer) => String(answer) === "true"));
  }

  leave() {
    this.report();
    if (this.isOpen) this.api.LMSFinish("");
    this.isOpen = this.hasResult = false;
  }
}

function connect() {
  const api = data.forPlatform && findRunTime();
  return api && String(api.LMSInitialize("")) === "true" ? new Platform(api) : null;
}
