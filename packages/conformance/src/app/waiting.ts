import { setTimeout as sleep } from 'node:timers/promises'

/** Holds a handler at a known point until the case lets it go. */
export interface Gate {
  /** Resolves when something first calls `pass`. */
  readonly reached: Promise<void>
  /** Resolves once the gate is open. */
  pass(): Promise<void>
  open(): void
}

/** Makes a closed gate. */
export function createGate(): Gate {
  let arrive: () => void
  let open: () => void
  const reached = new Promise<void>((resolve) => {
    arrive = resolve
  })
  const opened = new Promise<void>((resolve) => {
    open = resolve
  })
  return {
    reached,
    pass() {
      arrive()
      return opened
    },
    open: () => open(),
  }
}

/** Far longer than anything awaited takes on a loaded machine. */
const PATIENCE_MS = 15_000

/** Polls until `probe` gives something truthy, and returns that. */
export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
): Promise<NonNullable<Exclude<T, false>>> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10)) {
    const found = await probe()
    if (found) return found as NonNullable<Exclude<T, false>>
  }
  throw new Error(`Gave up waiting until ${what}.`)
}
