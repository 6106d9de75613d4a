// The fields that the page reads of what game/phones/play/screen.py sends. Only types: never loaded.

/**
 * @typedef {object} Request to be sent back as it came
 *
 * @typedef {{ key: string, label: string, send: Request | null, note: string, spoken: string,
 *   move: string, is_ready: boolean }} Button
 * @typedef {{ card: string, spoken: string, badge: string, is_trump: boolean }} Face
 * @typedef {Face & { move: string, send: Request | null, refusal: string,
 *   action: string }} HeldCard
 * @typedef {Face & { seat: number, name: string, is_winning: boolean }} PlayedCard
 * @typedef {{ cards: PlayedCard[], caption: string }} Trick
 * @typedef {{ seat: number, place: string, name: string, role: string, side: number,
 *   portrait: string, expression: string, talk: string, tag: string, tricks: number,
 *   is_dealer: boolean, is_to_act: boolean, sits_out: boolean, is_away: boolean,
 *   spoken: string }} Seat
 * @typedef {{ side: number, name: string, points: number, tricks: number }} Side
 * @typedef {{ sides: Side[], goal: string, spoken: string }} Score
 * @typedef {{ suit: string, label: string, caller: string, upcard_note: string }} Trump
 * @typedef {{ title: string, detail: string, rows: Button[][] }} Panel
 * @typedef {{ move: string, label: string, title: string, why: string }} Advice
 * @typedef {{ tone: string, headline: string, story: string, points: string }} Result
 * @typedef {{ seats: Seat[], score: Score, trump: Trump, upcard: Face | null, hand: HeldCard[],
 *   trick: Trick, last_trick: Trick | null, log: string[], result: Result | null,
 *   game_over: Result | null }} Table
 * @typedef {{ title: string, pairs: string[], status: string, is_yours: boolean }} NightTable
 * @typedef {{ place: string, name: string, portrait: string, points: number, detail: string,
 *   is_you: boolean }} NightRow
 * @typedef {{ title: string, summary: string, tables: NightTable[],
 *   standings: NightRow[] }} NightPage
 * @typedef {{ number: number, name: string, status: string, announce: string, notice: string,
 *   is_your_turn: boolean, table: Table | null, night: NightPage | null, prompt: Panel | null,
 *   advice: Advice | null, actions: Button[], tools: Button[], tutor: boolean | null }} Screen
 */

export {};
