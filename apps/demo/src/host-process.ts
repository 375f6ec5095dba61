import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import type { Door, Settings } from './host/settings.ts'
import { HOST } from './loopback.ts'
import { nextEnvironment } from './next-build.ts'

const ENTRY = fileURLToPath(new URL('host/main.ts', import.meta.url))
const ROOT = fileURLToPath(new URL('../../..', import.meta.url))
const LOG_TAIL = 4_000

interface Running {
  readonly child: ChildProcess
  readonly ports: Promise<Record<Door, number>>
  readonly ended: Promise<unknown>
}

/** A host in a child process, which starts when it is first needed, and again after it has died. */
export class HostProcess {
  #running: Running | undefined
  #stopped = false
  #listener: ChildProcess | undefined
  /** Shown only if it cannot start: frameworks log every error, and the demo causes many on purpose. */
  #log = ''

  constructor(private readonly settings: () => Settings) {}

  /** Where one of its doors listens, once it does. */
  async urlOf(door: Door): Promise<string> {
    if (this.#stopped) throw new Error('The demo has stopped.')
    this.#running ??= this.#start()
    return `http://${HOST}:${(await this.#running.ports)[door]}`
  }

  get started(): boolean {
    return this.#running !== undefined
  }

  get listening(): boolean {
    return this.#running !== undefined && this.#running.child === this.#listener
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    const running = this.#running
    this.#running = undefined
    running?.child.kill('SIGKILL')
    await running?.ended
  }

  stop(): Promise<void> {
    this.#stopped = true
    return this.kill()
  }

  #start(): Running {
    const settings = this.settings()
    const child = fork(ENTRY, {
      cwd: ROOT,
      execArgv: ['--import', 'tsx'],
      env: { ...nextEnvironment(settings.nextDist), DEMO_HOST: JSON.stringify(settings) },
      silent: true,
    })
    for (const output of [child.stdout, child.stderr]) {
      output?.on('data', (chunk) => {
        this.#log = (this.#log + chunk).slice(-LOG_TAIL)
      })
    }
    const ended = once(child, 'close').then(() => {
      if (this.#running?.child === child) this.#running = undefined
    })
    const ports = Promise.race([
      once(child, 'message').then(([message]) => {
        this.#listener = child
        return message
      }),
      ended.then(() => Promise.reject(new Error(`The server ended while starting.\n${this.#log}`))),
    ])
    return { child, ports, ended }
  }
}
