// The form for each kind of question is the default export of the module with its name:
//
//   form(question, context) => { element, answer(), fill(answer) }
//
// `answer()` is what would be sent now, and `fill` takes a suggestion or a draft. The page adds the buttons to
// confirm, suggest and pass, and shows each preview's refusal, odds and notes, with its paths and zones on the map.
// `context` has:
//
//   briefing, scene      as the server gave them
//   changed()            the answer has changed, so preview it
//   submit()             send it, as Confirm does; the promise ends when the server has replied
//   ask(path, body)      any other request of this seat's: a POST, or with no body a GET
//   focus(piece, target) show a piece's sheet, with its arcs and its range bands against a target
//   draw(marks)          put { paths, zones, spots, links } on the map, in place of the form's last:
//                          paths: [{ points, heading?, faint? }], zones: [Zone],
//                          spots: [{ at, label?, chosen? }], links: [{ from: piece, to: piece, label? }]
//   listen(handlers)     { click(at, piece), hover(at, piece) }, with `at` as [x, y] on the table and `piece` an id
//                          or undefined. A click that returns true is used up; any other selects the piece.
//
// A form may add `passes`: its own words for Pass and for Pass the rest, with null for one that makes no sense in it.
// It may add `handOn(next)`, to give the next question's form, if any, what was entered after it was sent.

export async function formFor(question, context) {
  return (await import(`./${question.kind}.js`)).default(question, context);
}
