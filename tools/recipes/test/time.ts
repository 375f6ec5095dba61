import { onTestFinished, vi } from 'vitest'

export const MINUTE = 60_000
export const DAY = 24 * 60 * MINUTE

/** Moves the clock, and no timer, so that a lease lapses as that of a dead process does. */
export function pass(ms: number) {
  vi.setSystemTime(Date.now() + ms)
  onTestFinished(() => vi.useRealTimers())
}

/** Makes the next call of a mock its process's last act: it does `effect` and never returns. Resolves then. */
export function dieIn(mock, effect = () => {}) {
  return new Promise((died) => {
    mock.mockImplementationOnce((...args) => new Promise(() => died(effect(...args))))
  })
}
