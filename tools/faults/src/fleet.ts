import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import type { FaultProxy } from '@engang/servers'
import { BINDINGS, type BindingName } from './bindings.ts'
import type { Settings } from './server-process.ts'

const PROGRAM = fileURLToPath(new URL('server-process.ts', import.meta.url))
const NAMES = Object.keys(BINDINGS) as BindingName[]

/** A place for one server process, with its own link to the store. */
export interface Seat {
  readonly link: FaultProxy
  readonly url: string
  port?: number | undefined
  child?: ChildProcess
}

/** The server processes. Each new one takes the next binding. */
export class Fleet {
  readonly bindings = new Set<BindingName>()
  /** The keys that each event was heard of, from all processes. */
  readonly events = new Map<string, Set<string>>()
  /** Processes that ended with no signal sent, or failed to drain. */
  crashes = 0
  #started = 0
  readonly #ending = new WeakSet<ChildProcess>()

  constructor(
    readonly seats: readonly Seat[],
    readonly settings: Omit<Settings, 'binding' | 'url'>,
  ) {}

  /** The port of any server that is up, or only paused. */
  anyPort(): number | undefined {
    const ports = this.seats.flatMap(({ port }) => port ?? [])
    return ports[Math.floor(Math.random() * ports.length)]
  }

  async start(seat: Seat): Promise<void> {
    const binding = NAMES[this.#started++ % NAMES.length] as BindingName
    const settings: Settings = { ...this.settings, binding, url: seat.url }
    const child = fork(PROGRAM, [JSON.stringify(settings)], {
      execArgv: ['--import', 'tsx'],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    })
    seat.child = child
    this.bindings.add(binding)
    if (child.stdout) createInterface(child.stdout).on('line', (line) => this.#hear(line))
    seat.port = await new Promise((resolve, reject) => {
      child.once('message', resolve).once('exit', (code) => {
        if (code || !this.#ending.has(child)) this.crashes++
        seat.port = undefined
        reject(new Error(`The ${binding} server ended while starting.`))
      })
    })
  }

  /** Resolves when the process has ended and all that it said has been heard. */
  async end({ child }: Seat, signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    if (!child) return
    this.#ending.add(child)
    if (child.kill(signal)) await once(child, 'close')
  }

  #hear(line: string): void {
    const [type = '', key = ''] = line.split(' ')
    this.events.set(type, (this.events.get(type) ?? new Set<string>()).add(key))
  }
}
