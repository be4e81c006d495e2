// Takes the place of a page's Python worker, and passes its requests on to one that is already up
// (see conftest.py). Starting Python is most of a short test's time, and the core keeps no state
// between requests. The messages are those of web/src/python/worker/protocol.ts.
globalThis.Worker = class {
  postMessage(message) {
    if (message.type === "start") this.tell({ type: "ready" });
    if (message.type !== "request") return;
    this.tell({ type: "taken" });
    askSharedPython(message.text).then(
      (text) => this.tell({ type: "reply", text }),
      (error) => this.tell({ type: "raised", detail: error.message }),
    );
  }

  tell(data) {
    queueMicrotask(() => this.onmessage?.({ data }));
  }

  terminate() {
    this.onmessage = null;
  }
};
