import { setTimeout as sleep } from 'node:timers/promises'

/** Generous, because a loaded machine can take this long to elect a primary. */
const PATIENCE_MS = 90_000

/** Polls until `holds` does. A throw ends the wait. */
export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`)
    await sleep(25)
  }
}
