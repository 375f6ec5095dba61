import { setTimeout as sleep } from 'node:timers/promises'
import type { Database } from './databases.ts'
import type { Fleet, Seat } from './fleet.ts'
import { LEASE_MS } from './shop.ts'

/** Strikes one server or the store, and resolves once it has been put right. */
export type Fault = (seat: Seat) => Promise<void>

const PAST_THE_LEASE_MS = 1.3 * LEASE_MS

/** Every fault, by name, in the order in which they take turns. */
export function faultsOf(fleet: Fleet, database: Database): [name: string, strike: Fault][] {
  const replace =
    (signal: 'SIGKILL' | 'SIGTERM'): Fault =>
    async (seat) => {
      await fleet.end(seat, signal)
      await fleet.start(seat)
    }
  const onLink =
    (ms: number, begin: (link: Seat['link']) => void): Fault =>
    async ({ link }) => {
      begin(link)
      await sleep(ms)
      link.heal()
    }
  const pause: Fault = async ({ child }) => {
    child?.kill('SIGSTOP')
    await sleep(PAST_THE_LEASE_MS)
    child?.kill('SIGCONT')
  }
  return Object.entries({
    'kill -9': replace('SIGKILL'),
    'link cut': onLink(LEASE_MS / 4, (link) => link.refuse()),
    'SIGSTOP past the lease': pause,
    // There and back, this is just over the store's deadline.
    'link delayed': onLink(LEASE_MS, (link) => link.delay(400)),
    'SIGTERM with drain': replace('SIGTERM'),
    'link hung past the lease': onLink(PAST_THE_LEASE_MS, (link) => link.hang()),
    ...database.faults,
  })
}
