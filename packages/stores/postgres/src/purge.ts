import { isRefusal, type Query } from './query.ts'
import { PAGE, type Sql } from './sql.ts'

/** How long purging rests after it has caught up, or failed. */
const REST_MS = 10_000

/**
 * Makes a function to call after writes. It starts one bounded purge in the background, unless one is running or
 * resting. So purging keeps pace with writing, and an idle process has nothing scheduled.
 */
export function purger(query: Query, sql: Sql): () => void {
  let notBefore = 0

  async function purge(): Promise<void> {
    notBefore = Infinity
    let caughtUp = true
    try {
      const [purged] = await query<{ count: number }>({ text: sql.purge })
      caughtUp = purged?.count !== PAGE
    } catch (error) {
      // Requests report an outage themselves, but only this would show a missing DELETE privilege.
      if (isRefusal(error)) process.emitWarning(`Engang could not purge ${sql.table}: ${error.message}`)
    }
    notBefore = caughtUp ? performance.now() + REST_MS : 0
  }

  return () => {
    if (performance.now() >= notBefore) void purge()
  }
}
