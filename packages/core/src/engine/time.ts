/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1

export function startTimer(callback: () => void, ms: number): NodeJS.Timeout {
  return setTimeout(callback, Math.min(ms, LONGEST_TIMER_MS))
}

/** A sleep in the background does not keep the process alive. */
export function sleep(ms: number, { background = false } = {}): Promise<void> {
  return new Promise((resolve) => {
    const timer = startTimer(resolve, ms)
    if (background) timer.unref()
  })
}
