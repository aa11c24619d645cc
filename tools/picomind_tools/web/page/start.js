// Starts the worker first, as Python takes longer to load than all the rest.

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const broken = new Promise((failed) => {
  worker.onerror = failed;
});
(await import("./main.js")).main(worker, broken);
