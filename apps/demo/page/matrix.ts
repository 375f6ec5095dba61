import { BINDING_NAMES, BINDINGS, type Cell, type Overview, STORE_NAMES, STORES } from '../src/protocol.ts'
import { fill, find, make } from './dom.ts'

function textOf({ status, passed, failures }: Cell): string {
  const texts = {
    waiting: 'waiting',
    missing: 'missing',
    running: `${passed}…`,
    passed: `✓ ${passed}`,
    failed: `✗ ${failures.length}`,
  }
  return texts[status]
}

function drawCell(cell: Cell): HTMLElement {
  const element = make('td', { 'data-status': cell.status }, textOf(cell))
  element.style.setProperty('--done', `${(100 * cell.passed) / cell.total}%`)
  return element
}

function notesOf({ stores, cells }: Overview): HTMLElement[] {
  const missing = STORE_NAMES.filter((store) => stores[store].status === 'missing').map((store) =>
    make('p', { class: 'notice' }, `${STORES[store]} was not found. ${stores[store].reason}`),
  )
  const failures = cells.flatMap(({ binding, store, failures }) =>
    failures.map(({ name, message }) => {
      const title = make('b', {}, `${BINDINGS[binding]} on ${STORES[store]}: ${name}`)
      return make('div', { class: 'notice' }, title, make('pre', {}, message.split('\n    at ')[0] ?? ''))
    }),
  )
  return [...missing, ...failures]
}

export function showMatrix(overview: Overview): void {
  const { cells } = overview
  const head = make(
    'tr',
    {},
    make('td', {}),
    ...Object.values(STORES).map((name) => make('th', { scope: 'col' }, name)),
  )
  const rows = BINDING_NAMES.map((binding) => {
    const own = cells.filter((cell) => cell.binding === binding)
    return make('tr', {}, make('th', { scope: 'row' }, BINDINGS[binding]), ...own.map(drawCell))
  })
  fill('#matrix', make('thead', {}, head), make('tbody', {}, ...rows))
  fill('#matrix-notes', ...notesOf(overview))

  const running = cells.some(({ status }) => status === 'waiting' || status === 'running')
  const passed = cells.filter(({ status }) => status === 'passed').length
  fill(
    '#matrix-summary',
    running ? 'Running. Each cell counts its passed cases.' : `${passed} of ${cells.length} cells pass.`,
  )
  find('#run-matrix').ariaDisabled = String(running)
}
