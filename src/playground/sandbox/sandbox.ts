import { h, set } from '../dom.js';

// Jobs may come from a stranger, so they run behind three walls. A worker has no document, so it cannot navigate or
// open a window. The frame that starts it has an origin of its own, so the page's storage is out of reach. And a worker
// made from a blob inherits that frame's policy, which allows no request of any kind, `import()` included. None of this
// needs a header, so it holds on any static host and in a page that was opened as a file.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** Starts a worker from each script that it is sent. A message with a port is passed on, and any other ends the worker. */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data: script, ports: [control] }) => {
  if (source !== parent) return;
  const url = URL.createObjectURL(script);
  const worker = new Worker(url);
  worker.onerror = (event) => {
    event.preventDefault();
    control.postMessage(event.message || 'The browser did not start the worker.');
  };
  control.onmessage = ({ data, ports }) => {
    if (ports.length > 0) return worker.postMessage(data, ports);
    worker.terminate();
    URL.revokeObjectURL(url);
    control.close();
  };
};
</script>`;

const frame = new Promise<Window>((resolve) => {
  const element = set(h('iframe'), {
    srcdoc: FRAME,
    hidden: true,
    onload: () => resolve(element.contentWindow as Window),
  });
  element.setAttribute('sandbox', 'allow-scripts');
  document.body.append(element);
});

/** The workers that the build makes. Each has a file of its own, which is loaded when it is first needed. */
export type WorkerName = 'job' | 'port' | 'migrate-java' | 'migrate-typescript';

const scripts = new Map<WorkerName, Promise<Blob>>();

/** A page that was opened as a file cannot fetch, so a worker's file is a script that leaves its text on its element. */
function scriptOf(name: WorkerName): Promise<Blob> {
  const script =
    scripts.get(name) ??
    new Promise<Blob>((resolve, reject) => {
      const element = set(h('script'), { src: `${name}.worker.js` });
      element.onload = () => resolve(new Blob([Reflect.get(element, 'worker')], { type: 'text/javascript' }));
      element.onerror = () => {
        scripts.delete(name);
        reject(new Error(`The playground could not load ${element.src}. Is its server still running?`));
      };
      document.head.append(element);
    });
  scripts.set(name, script);
  return script;
}

/** A worker in the sandbox. It may be asked at once: questions wait until it has started. */
export class SandboxedWorker {
  /** Rejects if the worker cannot start, or throws where nothing catches it. */
  readonly failed: Promise<never>;
  /** Resolves once its script has been loaded, which on a slow line takes a while. */
  readonly loaded: Promise<unknown>;
  private readonly control: MessagePort;

  constructor(name: WorkerName) {
    const { port1, port2 } = new MessageChannel();
    this.control = port1;
    this.loaded = Promise.all([frame, scriptOf(name)]).then(([window, script]) =>
      window.postMessage(script, '*', [port2]),
    );
    this.failed = new Promise((_, reject) => {
      this.loaded.catch(reject);
      port1.onmessage = ({ data }) => reject(new Error(data));
    });
    this.failed.catch(() => {});
  }

  /** Sends a request, and gives the port on which the answers come. */
  ask(request: unknown): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.control.postMessage(request, [port2]);
    return port1;
  }

  end(): void {
    this.control.postMessage(undefined);
  }
}
