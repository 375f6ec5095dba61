import type { Clients } from './clients.ts'
import type { Fleet } from './fleet.ts'
import type { Ledger } from './ledger.ts'
import type { Confirmation } from './shop.ts'

/** What went wrong, as references. All of it is empty after a good run. */
export interface Findings {
  readonly doubleEffects: string[]
  /** A confirmation names a booking that the ledger lacks, or differs from one that was stored. */
  readonly changedResults: string[]
  /** Never confirmed, or still listed as in doubt. */
  readonly unsettled: string[]
  readonly wrongAnswers: string[]
}

export interface Audit {
  readonly findings: Findings
  /** Confirmed while the store was away, lost with their process, and then rebuilt by `recover`. */
  readonly rebuilt: number
}

/** Compares what the clients were told with what the ledger holds. */
export function audit(ledger: Ledger, clients: Clients, fleet: Fleet, inDoubt: readonly string[]): Audit {
  const { wrongAnswers } = clients
  const findings: Findings = { doubleEffects: [], changedResults: [], unsettled: [...inDoubt], wrongAnswers }
  let rebuilt = 0
  for (const [reference, bodies] of clients.confirmations) {
    const bookings = ledger.bookings.get(reference) ?? []
    const truthful = [...bodies].every((body) => {
      const told: Confirmation = JSON.parse(body)
      return told.reference === reference && told.booking === bookings[0]
    })
    // The contract sends a response whose write the store did not acknowledge in time, and says so with an event.
    const unacknowledged = fleet.events.get('write-delayed')?.has(reference)
    if (bookings.length > 1) findings.doubleEffects.push(reference)
    if (bodies.size === 0) findings.unsettled.push(reference)
    if (!truthful || bodies.size > (unacknowledged ? 2 : 1)) findings.changedResults.push(reference)
    else if (bodies.size > 1) rebuilt++
  }
  return { findings, rebuilt }
}
