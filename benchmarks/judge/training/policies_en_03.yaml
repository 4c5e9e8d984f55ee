- question: What's the fuel policy on my rental car?
  golden: |
    {1 Return the car with a full tank}, {2 unless you bought the prepaid fuel option}. {3 Otherwise we charge $4 per missing litre.} {4 Unused prepaid fuel is not refunded.} {5? There is a station just outside the airport.}
  answers:
    - |
      {1,2 Bring the car back full unless you bought prepaid fuel. // ~2 Bring the car back full. // !2 Bring the car back full even if you bought prepaid fuel.} {3 Otherwise it's $4 per missing litre. // ! Otherwise it's a flat $4.} {4 Unused prepaid fuel isn't refunded. // -} {+ Keep your pump receipt just in case. // ! A $30 service fee is added on top.} {+ If you prepaid, there's no point topping up. // !4 If you prepaid, whatever's left in the tank goes back on your card.}
    - |
      | Your booking | At drop-off |
      |---|---|
      | Standard | {1 Fill it to the top // ! Leave at least half a tank}, {3 or pay $4 for each litre short // ~ or pay for the shortfall} |
      | Fuel paid up front | {2 No need to refill}; {4 you get nothing back for leftovers // ! we credit you for leftovers} |

      {+ Ten litres short would come to $40. // !3 If you're running late, we'll fill it at no cost to you.} {+ Check the flap for the fuel type. // ! Only fuel from Shell stations is accepted.}
- question: Can I work from abroad for a while?
  golden: |
    Great question! Under the Norvane remote policy:
    - {1 You may work abroad for up to 20 working days a year.}
    - {2 You need approval from both your manager and Legal.}
    - {3 Use the company VPN at all times.}
    - {4 Employees on probation are not eligible.}

    {5? The limit exists for tax reasons.} Hope that helps!
  answers:
    - |
      - {1 You can work abroad up to 20 working days a year. // ! You can work abroad up to 20 working days per trip.}
      - {2 Both your manager and Legal must approve. // ! Either your manager or Legal must approve. // ~ Your manager must approve.}
      - {3 Always use the company VPN.}
      - {4 Staff on probation aren't eligible. // -}

      {+ Mind the time difference for meetings. // !3 On a trusted hotel network you can connect directly.} {+ Check your passport's expiry date. // ! Norvane covers one return flight.}
    - |
      {4 If you've passed probation, yes. // ! Yes, from your very first day.} {1 The annual ceiling is twenty workdays outside the country, // ~ There's an annual ceiling on days outside the country,} and {2 it takes two sign-offs, your boss's and the legal team's. // ! it takes two sign-offs, your boss's and the IT team's.} {+ Asking early gives them time to reply. // !2 For just a week away, a heads-up in the team chat is enough.} {3 Never go online for work without our VPN. // ! Our VPN is there if you feel like using it.} {+ Two ten-day stays would use up the allowance. // !1 Lots of people work the whole summer from Portugal this way.}
- question: How do I collect a midstream urine sample?
  golden: |
    Here's what to do:
    1. {1 Wash your hands and clean the area.}
    2. {2 Pass the first bit of urine into the toilet.}
    3. {3 Then fill the pot halfway.}
    4. {4 Hand it in within two hours, or within 24 if refrigerated.}

    {5? Results usually take three days.} Take care!
  answers:
    - |
      {1 Wash your hands and clean the area. // ~ Wash your hands.} {2 Pass the first bit into the toilet, // ! Pass the first bit into the pot,} {3 then fill the pot halfway. // ! then fill the pot to the brim.} {4 Hand it in within two hours, or 24 if refrigerated. // ~ Hand it in within 24 hours.} {+ Screw the lid on tightly. // !4 It'll keep nicely on the bathroom shelf until tomorrow.} {+ Write your name on the label. // ! Replacement pots cost £2.}
    - |
      - {1 Begin with clean hands and freshly cleaned skin down there.}
      - {2,3 Half-fill the container, but only after letting the start of the flow go down the loo. // !2 Half-fill the container with the start of the flow, and let the rest go down the loo.}
      - {4 We need it inside two hours; keeping it in the fridge extends that to a day. // ! We need it inside two hours; keeping it in the fridge extends that to a week.}

      {+ Try not to touch the inside of the container. // !2 Those very first drops are the ones the lab wants most.} {5 Expect to hear in about three days. // -} {+ Ask reception if anything's unclear. // ! You must fast overnight beforehand.}
    - |
      1. {3 ! Fill the pot halfway.}
      2. {2 ! Then pass some urine into the toilet.}
      3. {1 ! Wash your hands and clean the area.}
      4. {4 Hand it in within two hours, or within 24 if refrigerated.}
- question: Do you price match?
  golden: |
    {1 We match any UK retailer's price on an identical item} {2 that they have in stock}. {3 Marketplace sellers and clearance prices are excluded.} {4 You can claim up to 14 days after purchase}, and {5 the difference is paid as a gift card}.
  answers:
    - |
      {1,2 We match any UK retailer on an identical item they have in stock. // ~2 We match any UK retailer on an identical item. // !1 We match any UK retailer on a similar item they have in stock.} {3 Marketplace sellers and clearance prices are excluded. // ~ Clearance prices are excluded.} {4 Claim up to 14 days after purchase} and {5 get the difference as a gift card. // ! get the difference in cash.} {+ A link to the listing is helpful. // ! We'll beat it by a further 10%.} {+ Thanks for shopping with us. // !3 Spotted it cheaper from someone on eBay? That counts.}
    - |
      We do.
      - {1 It has to be the very same product at a British shop, // ! It has to be the very same product at a shop in any country,} {2 and available there now. // ! even if it's sold out there.}
      - {3 Third-party marketplace listings and clearance deals don't count.}
      - {4 Already bought? You've a fortnight to ask. // ! Already bought? Then it's too late to ask.}
      - {5 What you overpaid comes back on a gift card. // ~ What you overpaid comes back to you.}

      {+ Comparing model numbers is the easiest check. // ! The offer is for loyalty members only.} {+ Our staff are happy to look it up. // !4 Last season's purchases are worth bringing in too, as we'll still honour it.}
- question: Can I drive home after my sedation?
  golden: |
    {1 No, you must not drive for 24 hours after sedation.} {2 An adult must collect you and stay overnight.} {3 A taxi is fine only if that adult rides with you.} {4 Avoid alcohol until the next day.} {5? Most people feel drowsy for a few hours.}
  answers:
    - |
      {1 No, don't drive for 24 hours after sedation. // ~ No, don't drive straight after sedation.} {2 An adult must collect you and stay overnight. // ~ An adult must collect you.} {3 A taxi is fine if that adult rides with you. // ~ A taxi is fine.} {4 Avoid alcohol until the next day.} {+ A cup of tea at home is a nice way to unwind. // !4 A small whisky that evening is a nice way to unwind.} {+ Plan a quiet day. // !1 Once you feel alert after lunch, you can pop back and fetch the car.}
    - |
      **Getting home:** {2 a grown-up needs to pick you up and remain with you till morning. // ! a grown-up needs to pick you up but can leave once you're indoors.} {3 Cabs are OK when you're accompanied by them, never solo. // ! Cabs are OK whether you're accompanied or solo.}

      **Afterwards:** {1 stay out of the driver's seat for a full day and night, // ! stay out of the driver's seat for four hours,} and {4 no drinking alcohol before tomorrow. // ! keep alcohol to one drink before tomorrow.} {+ Have something easy ready for dinner. // !2 A peaceful night with the house to yourself is the best medicine.} {+ Ring the unit with any worries. // ! If nobody's free, we provide a driver at no charge.}
- question: How do I update the firmware on my Kestrel drone?
  golden: |
    {1 Remove the propellers first.} {2 Charge the battery to at least 50%.} {3 Then start the update in the app and keep the drone switched on until it finishes.} {4 Recalibrate the compass afterwards, before you fly.}
  answers:
    - |
      1. {1 Remove the propellers. // ! Tighten the propellers.}
      2. {2 Charge the battery to at least 50%. // ! Drain the battery to at most 50%.}
      3. {3 Start the update in the app and keep the drone on until it finishes. // ~ Start the update in the app.}
      4. {4 Recalibrate the compass before flying.}

      {+ The lights may flash during the process. // !3 If the bar seems slow, flicking the power off and on hurries it up.} {+ The release notes list what's new. // ! Updates need a Kestrel Plus subscription.}
    - |
      {3 You install it from the app, leaving the aircraft powered throughout.} {1,2 Before that, though, take the props off and make sure it's half charged or better. // ~1 Before that, though, make sure it's half charged or better. // !1 Before that, though, make sure it's half charged or better, and take the props off once it's installed.} {+ A steady Wi-Fi connection helps. // !2 A nearly flat pack is plenty for this.} {4 No take-off until you've redone the compass calibration. // ! Redo the compass calibration after your next flight.} {+ Enjoy the new features! // !4 The moment it says done, you're ready for the sky with nothing more to do.}
    - |
      First {3 ! start the update in the app, keeping the drone on until it finishes}. Then {1 ! remove the propellers} and {2 ! charge the battery to at least 50%}. {4 Recalibrate the compass before you fly.}
- question: How does the referral bonus work?
  golden: |
    Thanks for thinking of us!

    | Role filled | Bonus |
    |---|---|
    | Nurse | {1 $2,000} |
    | Support staff | {2 $500} |

    {3 It is paid after the new hire completes 90 days}, {4 provided you are still employed here}. {5 Submit the name before they apply.} {6? About a third of our hires come this way.} Good luck!
  answers:
    - |
      You get {1 $2,000 for a nurse // ! $500 for a nurse} and {2 $500 for support staff}. {3,4 It's paid after the hire completes 90 days, provided you still work here. // ~4 It's paid after the hire completes 90 days. // !3 It's paid when the hire signs the contract, provided you still work here.} {5 Submit the name before they apply. // ! Submit the name after they apply.} {+ Former classmates are a good place to start. // ! Your friend receives the same amount.} {+ Recruiting can answer questions. // !4 If you've moved on by then, we'll mail you the check.}
    - |
      - {5 Tell us who they are ahead of their application. // ~ Tell us who they are.}
      - {3 The money arrives once they've lasted ninety days. // ! The money arrives once they've lasted a year.}
      - {4 Leave us before then and you lose it. // -}
      - {1,2 Nursing hires earn you two thousand dollars, support roles five hundred. // !2 Nursing hires earn you two thousand dollars, support roles nothing.}

      {+ Let them know you're putting them forward. // !5 Friend already interviewed? Add your name now and you'll still collect.} {+ We appreciate the help. // ! A third referral earns an extra week off.}
- question: What happens if I lose my parking ticket?
  golden: |
    {1 A lost ticket costs the full-day rate of $28}, {2 unless our cameras can confirm your entry time, in which case you pay the normal hourly rate}. {3 Go to the office on level 1 with photo ID.} {4 The pay machines cannot issue replacements.}
  answers:
    - |
      {1,2 You pay the $28 full-day rate, unless our cameras confirm your entry time; then it's the normal hourly rate. // ~2 You pay the $28 full-day rate.} {3 Go to the level 1 office with photo ID. // ~ Go to the level 1 office. // ! Go to the level 1 office with your insurance papers; ID isn't needed.} {4 The pay machines can't issue replacements. // ! The pay machines can also issue replacements.} {+ Check under your seat first. // ! There's also a $10 reprint fee.} {+ Knowing your plate number helps. // ! First-time losses are forgiven.}
    - |
      Don't panic.
      1. {4 Skip the machines, which won't print you another. // -}
      2. {3 Take identification with your picture to our level 1 office. // ! Take identification with your picture to the exit barrier.}
      3. {2 If video shows when you drove in, you're billed by the hour as usual. // ! If video shows when you drove in, you're billed nothing.}
      4. {1 Failing that, it's $28, the price of a whole day. // ~ Failing that, there's a flat charge.}

      {+ Next time, a photo of the ticket may help. // !4 In a rush? Any pay station will spit out a duplicate.} {+ Sorry for the bother. // ! We accept cash only for this.}
- question: How do I clear a jam in the packaging conveyor?
  golden: |
    Safety first! Follow this sequence:
    1. {1 Press the stop button.}
    2. {2 Isolate the power and fit your own padlock.}
    3. {3 Try the start button to confirm it is dead.}
    4. {4 Remove the guard and clear the jam.}
    5. {5 Refit the guard before unlocking.}

    {6? Most jams are crushed cartons.} Stay safe!
  answers:
    - |
      {1 Press stop,} {2 then isolate the power and fit your own padlock. // ~ then isolate the power. // ! then isolate the power and fit a colleague's padlock.} {3 Try the start button to confirm it's dead. // -} {4 Remove the guard and clear the jam.} {5 Refit the guard before unlocking. // ! Refit the guard after unlocking.} {+ Watch for sharp edges. // !2 For a carton you can easily reach, just tug it out with the power live.} {+ Let nearby operators know what you're doing. // ! Each jam cleared earns a $5 bonus.}
    - |
      {4 You'll be taking the cover off to pull out the blockage}, but before that:
      - {1 halt the belt with the stop button}
      - {2 cut the supply and secure it with your personal lock // ! cut the supply and tape a note over it instead of a lock}
      - {3 hit start to prove nothing moves // ~ look it over}

      {5 Your lock stays on until the cover is back. // ! Your lock comes off so the cover can go back.} {+ Keep the key in your pocket. // !5 Running it uncovered for a minute is a good way to see it's fixed.} {+ Tell maintenance if it keeps happening. // !3 You can trust the isolator, so testing is unnecessary.}
    - |
      1. {1 Press the stop button.}
      2. {4 ! Remove the guard and clear the jam.}
      3. {2 ! Isolate the power and fit your own padlock.}
      4. {3 ! Try the start button to confirm it is dead.}
      5. {5 Refit the guard before unlocking.}
- question: What happens to my files if I downgrade to the free plan?
  golden: |
    {1 The downgrade takes effect at the end of your billing period.} {2 If you store more than 5 GB, your account becomes read-only.} {3 Files over the limit are deleted after 60 days unless you upgrade again.} {4? We send two reminder emails.}
  answers:
    - |
      {1 The downgrade applies at the end of your billing period. // ! The downgrade applies immediately.} {2 If you store over 5 GB, the account becomes read-only. // ~ The account may become read-only.} {3 Files over the limit are deleted after 60 days unless you upgrade again. // ~ Files over the limit are deleted after 60 days.} {+ Videos are usually the biggest space hogs. // !3 Everything will be waiting for you if you look in next year.} {4 We'll email two reminders. // -} {+ You can check usage in Settings. // ! Downloading your data costs $1 per GB.}
    - |
      - **Now:** {1 nothing changes until the time you've paid for runs out.}
      - **Then:** {2 anyone above 5 GB can view but not add or edit. // ! anyone above 5 GB is locked out entirely.}
      - **60 days on:** {3 we erase the excess, if you haven't gone back to a paid plan. // ! we erase every file, if you haven't gone back to a paid plan. // ! we archive the excess safely, if you haven't gone back to a paid plan.}

      {+ A local backup is a sensible precaution. // !2 With 20 GB stored, you can carry on uploading as ever.} {+ Thanks for being a customer. // ! Returning customers get three months at half price.}
- question: Can my cat eat before her spay operation?
  golden: |
    Thanks for booking with Fernhill Vets! Before surgery:
    - {1 No food after 10 pm the night before.}
    - {2 Water is fine until 7 am.}
    - {3 Keep her indoors overnight}, {4? so she can't hunt}.
    - {5 Kittens under four months should have a small meal at 5 am instead of fasting.}

    We'll take good care of her!
  answers:
    - |
      - {1 No food after 10 pm the night before. // ! No food before 10 pm the night before.}
      - {2 Water is fine until 7 am. // ~ Water is fine.}
      - {3 Keep her indoors overnight.}
      - {5 Kittens under four months get a small meal at 5 am instead. // ! Cats over four months get a small meal at 5 am instead. // -}

      {+ A familiar blanket in the carrier will calm her. // !1 A few treats in the carrier will calm an adult cat on the way.} {+ Put out a litter tray. // !3 Leave the flap open so she can have her usual midnight prowl.}
    - |
      {1,2 Take her dish away at ten the previous evening and her water bowl at seven in the morning. // !2 Take her dish away at ten the previous evening and her water bowl at the same time.} {3 She mustn't go outside that night. // ~ Keep an eye on her that night.} {5 The exception is a kitten not yet four months old, who needs a little breakfast at five. // ! The same fast applies to a kitten not yet four months old.} {+ Expect some loud complaints! // ! If she does eat, there's a £50 rebooking charge.} {+ Call us if she gets at any food. // ! A microchip is included at no cost.}
- question: How do I apply the wood stain and varnish?
  golden: |
    {1 Sand along the grain with 180 grit and wipe off the dust.} {2 Brush on the stain and remove the excess after ten minutes.} {3 Let it dry for 24 hours, or 48 in damp weather.} {4 Then apply two coats of varnish.}
  answers:
    - |
      {1 Sand along the grain with 180 grit and wipe off the dust. // ! Sand across the grain with 180 grit and wipe off the dust.} {2 Brush on the stain and remove the excess after ten minutes. // ~ Brush on the stain.} {3 Let it dry 24 hours, or 48 in damp weather. // ~ Let it dry 24 hours.} {4 Then apply two coats of varnish.} {+ Test the colour on an offcut. // !3 Stain after breakfast and you can be sealing it by lunch.} {+ Work somewhere well ventilated. // ! If you dislike the shade, we'll swap the tin free.}
    - |
      1. {1,2 Before the stain goes on, smooth the wood with 180 paper following the grain and dust it down. Then brush the colour on, and rag off what's left ten minutes later. // !2 Smooth the wood with 180 paper following the grain and dust it down. Then brush the colour on, and let all the surplus dry in place.}
      2. {3,4 Varnish twice, but not until it has had a day to dry (two if it's humid). // !3 Varnish twice, but not until it has had a day to dry (half that if it's humid).}

      {+ Lay used rags flat outside to dry. // !4 A single layer of topcoat is all it takes.} {+ Thin coats give the neatest finish. // !1 Leave the sawdust on, as it helps fill the pores.}
    - |
      1. {1 Sand along the grain with 180 grit and wipe off the dust.}
      2. {4 ! Apply two coats of varnish.}
      3. {2 ! Brush on the stain and remove the excess after ten minutes.}
      4. {3 Let it dry for 24 hours, or 48 in damp weather.}
