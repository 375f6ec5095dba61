import { find, make } from './dom.ts'
import { outcomeOf, type Trace } from './trace.ts'

/** The headers that are worth seeing without a click, most telling first. */
const TELLING = ['idempotency-replayed', 'retry-after', 'location', 'content-type']

interface Look {
  readonly tone: string
  readonly status: string
  readonly label?: string
  readonly ms?: number
  readonly glance: Node | string
  readonly details?: (Node | string)[]
}

function lines(headers: Iterable<[string, string]>, prefix = ''): string[] {
  return Array.from(headers, ([name, value]) => `${prefix}${name}: ${value}`)
}

function bodyOf({ response, bytes }: Trace): Node | string {
  const type = 'application/pdf'
  if (response?.headers.get('content-type') !== type) return new TextDecoder().decode(bytes)
  const href = URL.createObjectURL(new Blob([bytes], { type }))
  return make('a', { href, download: 'label.pdf' }, `Download the label (${bytes.byteLength} bytes)`)
}

/** One line of the timeline, which appears when its request leaves. */
export class Entry {
  readonly #element = make('details', {})

  constructor(
    private readonly title: string,
    private readonly where: string,
  ) {
    this.#draw({ tone: 'pending', status: '…', glance: 'waiting for the response' })
    const timeline = find('#timeline')
    timeline.prepend(make('li', {}, this.#element))
    timeline.scrollTop = 0
  }

  show(trace: Trace): void {
    const { response, requestHeaders, ms } = trace
    const headers = [...(response?.headers ?? [])]
    const telling = TELLING.flatMap((wanted) => headers.filter(([name]) => name === wanted)).slice(0, 2)
    const head = [...lines(requestHeaders, '> '), '', ...lines(headers, '< '), '', ''].join('\n')
    this.#draw({
      ...outcomeOf(trace),
      status: String(response?.status ?? 'lost'),
      ms,
      glance:
        lines(telling).join(' · ') || (response ? 'no content' : 'the client cannot tell whether it ran'),
      details: [head, bodyOf(trace)],
    })
  }

  /** Shows many requests as one line, with a dot for each. */
  showAll(traces: readonly Trace[]): void {
    const names = traces.map((trace) => `${trace.response?.status ?? ''} ${outcomeOf(trace).label}`)
    const totals = Array.from(
      new Set(names),
      (name) => `${names.filter((other) => other === name).length} × ${name}`,
    )
    const dots = traces.map((trace) => make('i', { 'data-tone': outcomeOf(trace).tone }))
    this.#draw({
      tone: 'pending',
      status: `×${traces.length}`,
      glance: make('span', {}, make('span', { class: 'dots' }, ...dots), totals.sort().join(' · ')),
      details: [traces.map(({ ms }, index) => `${names[index]}, ${ms} ms`).join('\n')],
    })
  }

  #draw({ tone, status, label = '', ms, glance, details = [] }: Look): void {
    this.#element.dataset.tone = tone
    this.#element.replaceChildren(
      make(
        'summary',
        {},
        make('span', { class: 'status' }, status),
        make('span', { class: 'title' }, `${this.title} `, make('b', {}, label)),
        make('span', { class: 'where' }, ms === undefined ? this.where : `${this.where} · ${ms} ms`),
        make('span', { class: 'headers' }, glance),
      ),
      make('pre', {}, ...details),
    )
  }
}
