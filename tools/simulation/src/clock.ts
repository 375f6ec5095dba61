import { setImmediate as microtasksDone } from 'node:timers/promises'
import type { Actor } from './history.ts'

/** A process, as the clock sees it. */
export interface Host {
  /** How far its wall clock is ahead of the true time. */
  readonly skewMs: number
  pausedUntil: number
  crashed: boolean
  /** When the latest fault that touched it was over. */
  troubledUntil: number
}

interface Timer {
  at: number
  readonly actor: Actor | undefined
  readonly fire: () => void
  unref(): Timer
}

/** The wall clock at true time 0. */
export const EPOCH = Date.UTC(2030, 0)

export function newHost(skewMs: number): Host {
  return { skewMs, pausedUntil: 0, crashed: false, troubledUntil: -1 }
}

/**
 * Virtual time in which every timer belongs to an actor, whose host can pause, crash or be wrong about the time.
 * One timer fires at once, and whatever its promises go on to do belongs to the same actor. With no actor it
 * belongs to the store or the simulation, which keep the true time and never fail.
 */
export class Clock {
  now = 0
  actor: Actor | undefined
  /** Latest first. */
  readonly #timers: Timer[] = []

  after(ms: number, actor: Actor | undefined, fire: () => void): Timer {
    const timer: Timer = { at: this.now + Math.max(ms, 0), actor, fire, unref: () => timer }
    this.#insert(timer)
    return timer
  }

  /** The actor whose code is running. */
  get acting(): Actor {
    if (!this.actor) throw new Error('No actor is running.')
    return this.actor
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, this.actor, resolve))
  }

  /** Fires timers, with the platform's clocks replaced, until none is left. False if `ms` were not enough. */
  async runOut(ms: number): Promise<boolean> {
    const restore = this.#install()
    try {
      const end = this.now + ms
      for (let timer = this.#timers.pop(); timer; timer = this.#timers.pop()) {
        const host = timer.actor?.host
        if (host?.crashed) continue
        if (timer.at > end) return false
        this.now = timer.at
        if (host && host.pausedUntil > this.now) {
          timer.at = host.pausedUntil
          this.#insert(timer)
          continue
        }
        this.actor = timer.actor
        timer.fire()
        await microtasksDone()
      }
      return true
    } finally {
      restore()
    }
  }

  #insert(timer: Timer): void {
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer)
  }

  #install(): () => void {
    const real = { setTimeout, clearTimeout }
    const dateNow = Date.now
    Object.assign(globalThis, {
      setTimeout: (fire: () => void, ms: number) => this.after(Math.max(Math.ceil(ms), 1), this.actor, fire),
      clearTimeout: (timer: Timer) => {
        const index = this.#timers.indexOf(timer)
        if (index >= 0) this.#timers.splice(index, 1)
      },
    })
    Date.now = () => EPOCH + this.now + (this.actor?.host.skewMs ?? 0)
    performance.now = () => this.now
    return () => {
      Object.assign(globalThis, real)
      Date.now = dateNow
      Reflect.deleteProperty(performance, 'now')
    }
  }
}
