/** What a roster holds. `place` is the roster's to write, and is -1 outside it. */
interface Member {
  place: number
}

/**
 * A set for members that come and go at every call. A `Set` rebuilds its table under such churn and chains the old
 * tables to the new, which keeps departed members, and their results, alive until a full garbage collection.
 */
export class Roster<T extends Member> {
  readonly members: T[] = []

  add(member: T): void {
    if (member.place < 0) member.place = this.members.push(member) - 1
  }

  delete(member: T): void {
    if (member.place < 0) return
    const last = this.members.pop() as T
    if (last !== member) {
      this.members[member.place] = last
      last.place = member.place
    }
    member.place = -1
  }
}
