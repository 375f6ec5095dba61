import type { Availability } from '../src/protocol.ts'
import { find, make } from './dom.ts'

/** A row of radio buttons. */
export class Picker<Name extends string> {
  readonly #inputs = new Map<Name, HTMLInputElement>()

  constructor(id: string, labels: Record<Name, string>, chosen: Name, onPick: (name: Name) => void) {
    for (const name in labels) {
      const input = make('input', { type: 'radio', name: id })
      input.checked = name === chosen
      input.addEventListener('change', () => onPick(name))
      find(`#${id}`).append(make('label', {}, input, labels[name]))
      this.#inputs.set(name, input)
    }
  }

  /** Offers only what is ready. */
  show(availability: Record<Name, Availability>): void {
    for (const [name, input] of this.#inputs) {
      const { status, reason } = availability[name]
      input.disabled = status !== 'ready'
      input.title = input.disabled ? (reason ?? 'Still starting') : ''
    }
  }
}
