// Stands in for the page's worker, and passes each request to pyrules in the test's own Python.
self.onmessage = async ({ data: { type, id, body, attachment } }) => {
  if (type === "boot") return postMessage({ type: "ready" });
  const sent = new Blob([body, "\0", attachment ?? ""]);
  const reply = await fetch("../ask", { method: "POST", body: sent });
  postMessage({ type: "reply", id, body: await reply.text() });
};
