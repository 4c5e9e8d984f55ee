- question: How do I replace the tap cartridge?
  golden: |
    It's an easier job than it looks. {1 Shut the isolation valves under the sink}, {2 open the tap to drain it}, and {3 plug the drain} {4? so small screws can't fall in}. {5 Then unscrew the handle and swap the cartridge.} {6 Reopen the valves slowly.} Good luck!
  answers:
    - |
      1. {1 Cut the water using the valves below the basin. // ! Cut the water using the tap's own handle. // -}
      2. {2 Run off what's left in the pipe.}
      3. {3 Put the stopper in. // ! Take the stopper out.}
      4. {5 Remove the handle, then old cartridge out, new one in. // ~ Remove the handle and have a look.}
      5. {6 Ease the supply back on. // ! Snap the supply back on as fast as you can.}

      {+ Take the old part to the shop to match it.}
    - |
      {5 The cartridge is changed by unscrewing the handle // ! The cartridge is changed by sawing off the spout}, but first {1,2 the under-sink valves need closing and the tap emptying // !1 the under-sink valves need opening fully and the tap running}. {3,4 Block the plughole to save losing screws. // -} {6 When you're done, turn the valves on gradually. // ~ When you're done, tidy up.} {+ Check for drips afterwards. // !1 With modern taps you can leave the water on.}
    - |
      {3 Plug the drain}, {5 ! unscrew the handle and pull the old cartridge out}. {1 ! At that point, close the isolation valves} and {2 ! drain the tap}. Fit the new part and {6 open the valves slowly}.
- question: Which savings accounts do you offer?
  golden: |
    | Account | Rate | Minimum | Withdrawals |
    |---|---|---|---|
    | Easy | {1 2.1%} | {2 £1} | {3 Any time} |
    | Notice | {4 3.4%} | {5 £500} | {6 After 60 days' notice} |
    | Fixed | {7 4.3%} | {8 £2,000} | {9 None for a year} |
  answers:
    - |
      The longer you wait, the more you earn. {1,2,3 Easy opens with a pound, pays 2.1% and lets you dip in whenever you like. // !3 Easy opens with a pound, pays 2.1% and lets you dip in twice a year.} {4,5,6 Notice pays 3.4% on £500 or more, if you warn us 60 days before taking money out. // !5 Notice pays 3.4% on £500 or less, if you warn us 60 days before taking money out. // ~6 Notice pays 3.4% on £500 or more.} {7,8,9 Fixed locks away at least £2,000 for twelve months at 4.3%. // !7 Fixed locks away at least £2,000 for twelve months at 5.3%.}
    - |
      **Interest:** Fixed {7 4.3%}, Notice {4 3.4% // ! 3.9%}, Easy {1 2.1%}
      **To open:** Fixed {8 £2,000 // ! £200}, Notice {5 £500}, Easy {2 £1}
      **Access:** Fixed {9 is untouchable for a year // ! allows one withdrawal a month}, Notice {6 needs 60 days' warning // ~ needs some planning}, Easy {3 is unrestricted}

      {+ This is information rather than financial advice. // ! New savers get a £50 bonus.}
- question: What's the training plan for week one?
  golden: |
    Let's get you moving!
    - {1 Monday: easy 3 km run}
    - {2 Wednesday: six 400 m intervals}
    - {3 Thursday: strength work}
    - {4 Sunday: 8 km long run}

    {5 Rest on the other days.} {6? Consistency matters more than speed.} You've got this!
  answers:
    - |
      {4 The week builds to a long 8 km on Sunday. // ! The week builds to a long 8 miles on Sunday.} Before that come {1 a gentle 3 km on Monday // ! an all-out 3 km on Monday}, {2 6 × 400 m on Wednesday // ~ some running on Wednesday} and {3 a strength session the day after}. {5 Tuesday, Friday and Saturday are days off. // ! Tuesday, Friday and Saturday are for cycling. // -}
    - |
      | Session | Day |
      |---|---|
      | {2 Intervals, 400 m six times | Wed // ! Intervals, 600 m four times | Wed} |
      | {3 Strength | Thu // ! Swimming | Thu} |
      | {1 Relaxed 3K | Mon} |
      | {4 Long run, 8K | Sun // ! Long run, 8K | Sat} |
      | {5 Recovery, no training | All others} |

      {+ Warm up for five minutes first, and stop if anything hurts.}
    - |
      {4 ! Open the week with your 8 km long run on Monday.} {2 Wednesday is six 400 m repeats}, {3 Thursday is for strength}, and {1 ! Sunday is an easy 3 km}. {5 Take the remaining days off.}
- question: What are the rules for using the ladder on site?
  golden: |
    {1 Inspect it before every use.} {2 Set the base one metre out for every four metres up.} {3 Keep three points of contact} and {4 never stand on the top two rungs}. {5 Above three metres, a second person must hold it.}
  answers:
    - |
      - **Check:** {1 each time, before you climb // ! once a month}
      - **Angle:** {2 1 out to 4 up // ! 4 out to 1 up // ~ a sensible lean}
      - **Grip:** {3 two feet and a hand, or two hands and a foot, at all times}
      - **Height:** {4 the highest two rungs are off limits // ! the highest two rungs are fine for short jobs}
      - **Helper:** {5 required over 3 m // ! optional over 3 m}
    - |
      {5 You can't go higher than three metres without someone steadying it. // ! You can go higher than three metres without someone steadying it. // -} {1,2 Look it over every time, then place its foot a quarter of the height away. // !2 Look it over every time, then place its foot flush against the wall.} {3,4 Stay below the last two rungs and maintain three contact points. // ~4 Maintain three contact points.} {+ Keep clear of overhead cables. // !4 The top rung can be used if you hold the gutter.}
- question: How do I return an online order?
  golden: |
    Sorry it didn't work out! {1 Start the return under My Orders within 28 days.} {2 Print the label} and {3 drop the parcel at any post office}. {4 We refund your original payment method} {5 within five days of receiving it}. {6 £2.50 postage is deducted.} {7? Reusing our bag saves waste.} Thanks for shopping with us.
  answers:
    - |
      | When | What |
      |---|---|
      | {1 Within four weeks | Open a return in My Orders // ! Within four days | Open a return in My Orders} |
      | Next | {2,3 Print off the label and take the package to a post office // !3 Print off the label and wait for our courier to collect} |
      | {5 Up to 5 days after it reaches us // ! Up to 5 days after you post it} | {4 Money goes back the way you paid // ! Money is issued as store credit}{6 , minus £2.50 for postage // ! , with postage on us // -} |
    - |
      {2,3 Any post office will take it once you've printed the label. // ~3 You'll need to print the label.} {1 Before that, register the return in My Orders; you have 28 days. // ~ Before that, register the return in My Orders.} {4,5 No more than five days after it arrives, the refund goes to whatever you paid with.} {6 We keep back £2.50 for shipping. // ! We add on £2.50 to cover your shipping.} {+ Hang on to your proof of posting. // ! A 10% restocking fee applies as well.}
    - |
      I'm sorry your order wasn't right. {1 ~ I can't start returns or see My Orders from here}, and {4 ~ I have no details on refunds or postage}. Have a lovely day!
- question: What options does `fetchRows` take?
  golden: |
    - {1 `table` (string) is required.}
    - {2 `timeout` is in milliseconds} and {3 defaults to 5000}.
    - {4 `cache` is off by default.}

    {5 It returns a promise of an array}, {6 empty if nothing matches}.
  answers:
    - |
      | Option | Default | Notes |
      |---|---|---|
      | `cache` | {4 `false` // ! `true`} | |
      | `timeout` | {3 `5000` // ! `500`} | {2 In ms // ! In seconds} |
      | `table` | n/a | {1 Mandatory string // ! Optional string // ~ A string} |

      {5,6 Await it to get an array; no matches gives `[]`. // !6 Await it to get an array; no matches throws an error.}
    - |
      {1 You can't omit `table`, a string. // ! You can't omit `table`, an integer ID.} {2,3 Unless you pass a `timeout` in milliseconds, it gives up after five seconds. // !3 Unless you pass a `timeout` in milliseconds, it waits for ever.} {4 Caching is opt-in via `cache`. // ! Caching is opt-out via `cache`. // -} {5 The result is a promise resolving to a list // ! The result is a plain list, returned synchronously}, {6 with zero elements when there are no hits}. {+ Wrap the call in try/catch.}
- question: How do I make a vinaigrette and dress the salad?
  golden: |
    Easy and so much better than bottled. {1 Whisk one tablespoon of vinegar with a teaspoon of mustard.} {2 Slowly add three tablespoons of oil.} {3 Dry the leaves well} and {4 dress them just before serving}. {5? Otherwise they wilt.} Enjoy!
  answers:
    - |
      1. {1 Beat together 1 tsp mustard and 1 tbsp vinegar. // ! Beat together 1 tsp mayonnaise and 1 tbsp vinegar.}
      2. {2 Drizzle in 3 tbsp oil, little by little. // ! Dump in 3 cups of oil. // ~ Add some oil.}
      3. {3 Get all the water off your greens. // ! Leave your greens dripping wet.}
      4. {4 Toss at the last minute. // -}

      {+ Season to taste; a little honey is nice too.}
    - |
      {4,5 To keep it crisp, hold the dressing back until you're about to eat // !4 To keep it crisp, put the dressing on a few hours before you eat}, and {3 make sure the lettuce isn't damp}. For the dressing, {1,2 three tablespoons of oil go gradually into a tablespoon of vinegar whisked with a teaspoon of mustard // !2 three tablespoons of cream go gradually into a tablespoon of vinegar whisked with a teaspoon of mustard}. {+ A jam jar saves on washing up. // !4 For the best flavour, dress it the night before.}
    - |
      {1 ! Whisk three tablespoons of vinegar with a teaspoon of mustard}, then {2 ! slowly add one tablespoon of oil}. {3,4 Pour it over well-dried leaves right before you serve.}
- question: What does the plate on this lift say?
  golden: |
    {1 The maximum load is 630 kg or 8 people.} {2 It was last inspected in May 2025} by {3 Verity Lifts}. {4 If it stops, press the bell for three seconds}; {5 don't force the doors}.
  answers:
    - |
      - **Capacity:** {1 eight persons / 630 kg // ! eight persons / 360 kg // ~ limited}
      - **Latest inspection:** {2 05/2025 // ! 03/2025}, {3 Verity Lifts // ! Vertex Elevators}
      - **If stuck:** {4,5 hold the bell button for 3 s and leave the doors alone // !5 hold the bell button for 3 s and prise the doors apart // ~5 hold the bell button for 3 s}
    - |
      {2,3 Verity Lifts did the most recent check, in May 2025. // !2 Verity Lifts will do the first check, in May 2025.} {1 It mustn't carry more than 8 passengers or 630 kg.} In a breakdown, {5 never try to wrench the doors open}; {4 a three-second press of the bell is what it asks for // ! a three-second press of the ground-floor button is what it asks for}. {+ Are you stuck in it right now?}
- question: How does the learning budget work?
  golden: |
    Great that you want to use it! {1 Everyone gets €1,200 a year} {2 for courses, books and conferences}. {3 Get your manager's approval before you buy.} {4 Travel comes from the team budget instead.} {5 Unspent money doesn't roll over.} {6? Language courses are popular.} Happy learning!
  answers:
    - |
      **Amount:** {1 €1,200 per person annually // ! €1,200 per team annually}{5 , use it or lose it // ! , with any remainder carried forward // -}

      **Covers:** {2 conferences, classes and books // ! conferences, laptops and phones // ~ books}

      **Getting there:** {4 charged to your team, not to this pot // ! charged to this pot, not to your team}

      **Process:** {3 manager says yes, then you pay // ! you pay, then ask your manager}
    - |
      {3 Don't purchase anything until your manager has agreed. // ~ Keep your manager in the loop.} {1,2 You can put up to €1,200 each year towards books, courses or conferences. // !1 You can put up to €1,200 each month towards books, courses or conferences.} {4 Trains and flights are paid from the team's funds.} {5 Whatever's left at year end is gone. // ! Whatever's left at year end is paid to you.} {+ Colleagues may have recommendations. // ! You also get five paid study days.}
    - |
      {1 You have €1,200 a year.} {2 ! It's meant for travel, while courses, books and conferences} {4 ! come out of the team budget}. {3 Ask your manager before buying}, and note that {5 leftovers expire}.
- question: My card reader won't take payments. What should I try?
  golden: |
    1. {1 Charge it to at least 20%.}
    2. {2 Update the Tillo app.}
    3. {3 Pair it from inside the app}, {4 not from the phone's Bluetooth menu}.

    {5 In the meantime you can send customers a payment link.}
  answers:
    - |
      {5 A payment link will keep you trading for now. // ! There's no other way to take payment for now. // -} To fix the reader, {1 get its battery to 20% or above // ! run its battery down below 20%} and {2 install the newest Tillo version // ! install an older Tillo version}. {3,4 Then connect using the app itself rather than your Bluetooth settings. // !3 Then connect using your Bluetooth settings rather than the app itself.}
    - |
      | Check | Should be |
      |---|---|
      | Battery | {1 20% minimum // ~ Not flat} |
      | Tillo app | {2 Up to date // ! Uninstalled} |
      | Pairing | {3 Done in-app} {4 (skip the phone's own Bluetooth list) // ! (the phone's own Bluetooth list is fine too)} |

      {5 Until it works, customers can pay through a link you send.} {+ Tell me if you see an error code. // ! We'll reimburse any sales you lose.}
