import { randomUUID } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { createOnce, type OnceEvent, type OnceOptions } from '@engang/core'
import type { BindingOptions } from '@engang/core/http'
import type { Store } from '@engang/core/store'
import type { Call, Reply, Site } from './binding.ts'
import { linkTo } from './link.ts'
import { booked } from './replies.ts'
import { openDraft, Server } from './server.ts'
import { createGate, type Gate } from './waiting.ts'

/** A case's handler. `run` counts from 1. */
export type Handler = (call: Call & { readonly run: number }) => Reply | Promise<Reply>

/** How an application differs from the plain one. */
export interface Setup {
  /** Defaults to a 201 that no other run gives. */
  readonly handler?: Handler
  /** Over a `scope` that reads `X-Client`. */
  readonly options?: Partial<BindingOptions<unknown>>
  /** The options of a second mount behind the first. */
  readonly again?: Partial<BindingOptions<unknown>>
  readonly engine?: Partial<OnceOptions>
  /** Whether a body parser comes first. Defaults to false. */
  readonly parsed?: boolean
}

/** What a stage needs of the subject that it plays in. */
export interface Host {
  readonly store: Store
  header(request: unknown, name: string): string | undefined
  mount(id: string, site: Site<unknown>): Promise<unknown>
  unmount(id: string): void
}

/** A loaded machine must not look like a store outage to the cases that are about something else. */
const STORE_TIMEOUT_MS = 20_000

/** One case's world: its share of the store, its clock, its applications and its gates. */
export class Stage {
  readonly #host: Host
  readonly #url: string
  readonly #prefix = `${randomUUID()}:`
  readonly #servers = new Map<string, Server>()
  readonly #gates: Gate[] = []
  readonly #over = new AbortController()
  #skippedMs = 0

  constructor(host: Host, url: string) {
    this.#host = host
    this.#url = url
    setMaxListeners(0, this.#over.signal)
  }

  /** The time on every engine's clock. */
  now(): number {
    return Date.now() + this.#skippedMs
  }

  /** Moves the clock on. Timers stay real, so a running attempt does not renew its lease in the time skipped. */
  skip(ms: number): void {
    this.#skippedMs += ms
  }

  /** Reads a header from the framework's own request. */
  header(request: unknown, name: string): string | undefined {
    return this.#host.header(request, name)
  }

  /** Makes a gate that opens, at the latest, when the case ends. */
  gate(): Gate {
    const gate = createGate()
    this.#gates.push(gate)
    return gate
  }

  /** Mounts an application. Those of one case share their records, like processes on one store. */
  async mount({ handler = booked, options, again, engine, parsed = false }: Setup = {}): Promise<Server> {
    const id = randomUUID()
    const link = linkTo(this.#host.store, this.#prefix)
    const events: OnceEvent[] = []
    const once = createOnce({
      store: link,
      storeTimeoutMs: STORE_TIMEOUT_MS,
      now: () => this.now(),
      onEvent: (event) => void events.push(event),
      ...engine,
    })
    const url = `${this.#url}/${parsed ? 'parsed' : 'raw'}`
    const server = new Server(once, link, events, (draft) =>
      openDraft(url, id, { signal: this.#over.signal, ...draft }),
    )
    const scope = (request: unknown): string | undefined => this.header(request, 'x-client')
    this.#servers.set(id, server)
    await this.#host.mount(id, {
      once,
      parsed,
      mounts: (again ? [options, again] : [options]).map((given) => ({ scope, ...given })),
      handle: async ({ attempt, bytes }) => handler({ attempt, bytes, run: ++server.runs }),
    })
    return server
  }

  /** Lets go of everything that the case left waiting. */
  close(): void {
    this.#over.abort()
    for (const gate of this.#gates) gate.open()
    for (const [id, server] of this.#servers) {
      server.link.fault = undefined
      this.#host.unmount(id)
    }
  }
}
