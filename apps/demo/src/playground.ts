import { setTimeout as sleep } from 'node:timers/promises'
import { FakeCarrier } from './carrier/fake-carrier.ts'
import type { Settings } from './host/settings.ts'
import { HostProcess } from './host-process.ts'
import type { Lineup } from './lineup.ts'
import type { Snapshot, StoreName } from './protocol.ts'

const DAY_MS = 24 * 3_600_000
const STARTING_PATIENCE_MS = 200

/** The account that gets a copy of each of this account's requests, with no key. */
export function twinOf(account: string): string {
  return `${account}-no-key`
}

/** The parcel API, as one process per store, with the carrier and the clock that they share. */
export class Playground {
  readonly carrier: FakeCarrier
  readonly #hosts = new Map<StoreName, HostProcess>()
  #skippedMs = 0

  constructor(
    private readonly lineup: Lineup,
    /** Where the demo listens. */
    readonly url: string,
    carrierLatencyMs: number,
  ) {
    this.carrier = new FakeCarrier(() => Date.now() + this.#skippedMs, carrierLatencyMs)
  }

  settingsOf(role: Settings['role'], store: StoreName): Settings {
    return {
      role,
      store,
      storeUrl: this.lineup.urlOf(store),
      carrierUrl: `${this.url}/carrier`,
      carrierSecret: this.carrier.secret,
      nextDist: this.lineup.nextDist,
      skippedMs: this.#skippedMs,
    }
  }

  hostOf(store: StoreName): HostProcess {
    const host = this.#hosts.get(store) ?? new HostProcess(() => this.settingsOf('parcels', store))
    this.#hosts.set(store, host)
    return host
  }

  /** Gives no `api` while the host is starting. */
  async snapshot(store: StoreName, account: string, key: string): Promise<Snapshot> {
    const host = this.hostOf(store)
    const asking = ask(host, `records?${new URLSearchParams({ account, key })}`)
    const api = await (host.listening
      ? asking
      : Promise.race([asking, sleep(STARTING_PATIENCE_MS, undefined)]))
    const [keyed, keyless] = [this.carrier.tally(account), this.carrier.tally(twinOf(account))]
    return { api, skippedMs: this.#skippedMs, keyed, keyless }
  }

  /** Moves the clock of every host and of the carrier. */
  async skipDay(): Promise<void> {
    this.#skippedMs += DAY_MS
    const started = [...this.#hosts.values()].filter((host) => host.started)
    await Promise.all(started.map((host) => ask(host, `clock?skippedMs=${this.#skippedMs}`)))
  }

  async stop(): Promise<void> {
    await Promise.all(Array.from(this.#hosts.values(), (host) => host.stop()))
  }
}

async function ask(host: HostProcess, path: string): Promise<Snapshot['api']> {
  const url = await host.urlOf('operator')
  return fetch(`${url}/${path}`)
    .then((response) => response.json() as Promise<Snapshot['api']>)
    .catch(() => undefined)
}
