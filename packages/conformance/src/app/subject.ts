import type { IncomingHttpHeaders } from 'node:http'
import { inspect } from 'node:util'
import type { Store } from '@engang/core/store'
import { memoryStore } from '@engang/memory'
import { cases } from '../cases/all.ts'
import { sharedSite } from './across.ts'
import type { Binding } from './binding.ts'
import { SITE_HEADER } from './server.ts'
import { type Host, Stage } from './stage.ts'

/**
 * The half of the suite that lives in the server under test. A case runs here, beside its handlers, engines and
 * clock, and reaches them as a client does: through the server's own port.
 */
export interface Subject<App> {
  /** Serve `POST {url}/control` by answering 200 with this text, given the request's URL or path and query. */
  control(url: string): Promise<string>
  /** Serve every request under `{url}/parsed/` and `{url}/raw/` with the application that this returns. */
  appFor(headers: Headers | IncomingHttpHeaders): Promise<App>
}

/** Under vitest's own time-out, so that a case that hangs is still cleaned up. */
const CASE_TIMEOUT_MS = 45_000

/** Makes the subject for a binding. Keep one per process: on `globalThis` where modules load once per route. */
export function createSubject<Request, App>(
  binding: Binding<Request, App>,
  store: Store = memoryStore(),
): Subject<App> {
  const apps = new Map<string, Promise<App>>()
  const host: Host = {
    store,
    header: (request, name) => binding.header(request as Request, name) ?? undefined,
    async mount(id, site) {
      const app = Promise.resolve(binding.mount(site))
      apps.set(id, app)
      await app
    },
    unmount: (id) => void apps.delete(id),
  }

  async function play(name: string | null, url: string): Promise<void> {
    const found = cases.find((candidate) => candidate.name === name)
    if (!found) throw new Error(`The server has no case "${name}". Build it with this version of the suite.`)
    const stage = new Stage(host, url)
    let timer: NodeJS.Timeout | undefined
    try {
      await new Promise((resolve, reject) => {
        timer = setTimeout(reject, CASE_TIMEOUT_MS, new Error('The case hung: a request was never answered.'))
        found.run(stage).then(resolve, reject)
      })
    } finally {
      clearTimeout(timer)
      stage.close()
    }
  }

  return {
    async control(url) {
      const { pathname, searchParams } = new URL(url, 'http://127.0.0.1')
      // Only a port is taken from the caller, so a subject never sends anything off its machine.
      const self = `http://127.0.0.1:${Number(searchParams.get('port'))}${pathname.replace(/\/control$/, '')}`
      return play(searchParams.get('case'), self).then(
        () => 'passed',
        (error: unknown) => (error instanceof Error && error.stack) || inspect(error),
      )
    },
    async appFor(headers) {
      const id = String(isFetchHeaders(headers) ? headers.get(SITE_HEADER) : headers[SITE_HEADER])
      const shared = apps.has(id) ? undefined : sharedSite(id, store)
      if (shared) await host.mount(id, shared)
      const app = apps.get(id)
      if (!app) throw new Error('No running case owns this request. Is there more than one subject?')
      return app
    },
  }
}

function isFetchHeaders(headers: Headers | IncomingHttpHeaders): headers is Headers {
  return typeof headers.get === 'function'
}
