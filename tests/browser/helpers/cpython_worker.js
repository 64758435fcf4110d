// Stands in for the page's worker, and passes each request to pyrules in the test's own Python.
self.onmessage = async ({ data: { type, id, body, attachment } }) => {
  if (type === "boot") return postMessage({ type: "ready" });
  // A blob goes by way of the browser's main process, which is slow, so only a file needs one.
  const sent = attachment ? new Blob([body, "\0", attachment]) : body;
  const reply = await fetch("../ask", { method: "POST", body: sent });
  postMessage({ type: "reply", id, body: await reply.text() });
};
