import type { Request, Response } from 'express'

/**
 * Express swaps the prototype of each request and response, after which V8 copies the object's whole layout for
 * every property that is added, and a guarded request adds about ten. Deleting a property turns the object into a
 * hash table, where adding is cheap. Nothing that a program can see changes but the order of the keys.
 */
export function makeCheapToExtend(req: Request, res: Response): void {
  setAnew(req, 'httpVersion')
  setAnew(res, 'sendDate')
}

function setAnew<Owner extends object>(owner: Owner, name: keyof Owner): void {
  const value = owner[name]
  delete owner[name]
  owner[name] = value
}
