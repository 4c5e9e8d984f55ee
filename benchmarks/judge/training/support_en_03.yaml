- question: I can smell gas in my kitchen.
  golden: |
    {1 Open the windows and turn off the gas at the meter.} {2 Don't use light switches or flames.} {3 Leave the house, then call 0800 555 017 from outside.} {4 Stay out until an engineer says it is safe.}
  answers:
    - |
      Please act now.
      - {1 Shut the valve by the meter and let fresh air in through the windows. // ! Shut the valve by the meter and keep the windows tightly closed. // ~ Let fresh air in through the windows.}
      - {2 No matches, no lighters, and leave every light switch as it is. // ! No matches or lighters, but switch the lights on so you can see. // -}
      - {3 Once you're outdoors, dial 0800 555 017. // ! Dial 0800 555 017 from the kitchen before you go outdoors.}
      - {4 Only go back after our engineer gives the all-clear. // ! Go back as soon as the smell has faded.}

      {+ Take any pets with you. // !3 If it's faint, you can stay in and ring tomorrow.}
    - |
      {1,2 Turn the gas off at the meter, open the windows, and avoid flames and light switches. // ~2 Turn the gas off at the meter, open the windows, and be careful. // !1 Turn the water off at the stopcock, leave the gas running, and avoid flames and light switches.} {3 Get out and phone 0800 555 017 from the street. // ! Get out and phone 0800 555 710 from the street. // ~ Get out and phone someone.} {4 Wait there for an engineer to confirm it's safe. // -} {+ The line is open day and night. // ! A £90 call-out fee is payable.}
    - |
      1. {2 ! Use a lit match to trace where it's escaping.}
      2. {3 ! Call 0800 555 017 while you're still next to the cooker.}
      3. {1 Open the windows and turn off the gas at the meter.}
- question: What's the difference between your Everyday and Premier accounts?
  golden: |
    Great question! Here's a side-by-side look:

    | | Everyday | Premier |
    |---|---|---|
    | Monthly fee | {1 None} | {2 £12} |
    | Card use abroad | {3 2.75% fee} | {4 Free} |
    | Travel insurance | {5 Not included} | {6 Worldwide family cover} |

    {7 Premier requires you to pay in at least £2,000 a month.} {8? It tends to suit people who travel a few times a year}, while {9? Everyday is our most popular account}. Would you like me to start an application? Thanks for considering Oakmere Bank!
  answers:
    - |
      {1,2 Everyday costs nothing to hold, whereas Premier is £12 each month. // !2 Everyday costs nothing to hold, whereas Premier is £12 each year. // !1 Everyday costs £3 a month to hold, whereas Premier is £12.} {3,4 Upgrading gets rid of the 2.75% you'd otherwise pay on overseas spending // !4 Upgrading halves the 2.75% you'd otherwise pay on overseas spending // ~3 Upgrading means nothing extra to pay on overseas spending}, and {5,6 only Premier insures your family's trips anywhere in the world // !5 both accounts insure your family's trips anywhere in the world // !6 only Premier has travel insurance, for you alone within Europe}. {7 To qualify, £2,000 or more has to come in monthly. // ! To qualify, your balance has to stay above £2,000 at all times. // -} {+ Both work with our app. // ! Switchers get a £150 bonus.}
    - |
      **Everyday**
      {1 No monthly fee. // ! £12 a month.} {3 Foreign card payments cost 2.75%. // ! Foreign card payments are free.} {5 No travel insurance. // -}

      **Premier**
      {2 £12 a month. // ~ Has a monthly fee.} {4 No charge for using your card abroad. // ! 2.75% for using your card abroad.} {6 Comes with worldwide family travel insurance. // ! Worldwide family travel insurance can be bought as an extra.} {7 Minimum monthly pay-in of £2,000. // ! Maximum monthly pay-in of £2,000.}

      {8 Frequent travellers usually get more from Premier. // -} {+ Read the policy wording before relying on any insurance. // ! Premier ties you in for two years.}
- question: Can I change the delivery address on my order?
  golden: |
    {1 You can change the address until the order is packed.} {2 Go to My Orders and choose Edit Delivery.} {3 The new address must be in the same country.}
  answers:
    - |
      {1 As long as we haven't boxed it up yet, yes. // ! As long as the driver hasn't reached your door yet, yes. // ~ Sometimes, yes.} {2 You'll find an **Edit Delivery** button under **My Orders**. // ! You'll find an **Edit Billing** button under **My Wallet**. // ~ You'll find the option on our site.} {3 We can't redirect it across a border, though. // ! We can redirect it across a border, too. // -} {+ Double-check the postcode before saving. // ! Each change costs $3.}
    - |
      1. {2 Open My Orders > Edit Delivery. // ! Reply to your confirmation email, as it can't be edited online.}
      2. {3 Type in an address in the same country. // ! Type in an address in the same town. // ~ Type in the address.}
      3. Save.

      {1 This only works before packing. // ! This only works after packing. // -} {+ You should see the new details on the order page. // !1 Already dispatched? The same steps still work.}
- question: How do I claim for a cracked windscreen?
  golden: |
    Sorry about your windscreen, Dana! {1 Call our glass partner, ClearView, directly on 0330 118 4400.} {2? They can usually come to your home or workplace.}

    **What you'll pay**
    - {3 Chip repair: nothing}
    - {4 Full replacement: £95 excess}

    {5 A glass claim doesn't affect your no-claims bonus.} {6 If you use a different repairer, we pay at most £150.} {7? Cold weather can make cracks spread}, so {8? it's best not to put it off}. Drive safely, and let me know if you have other questions.
  answers:
    - |
      {1 There's no need to go through us: ring ClearView on 0330 118 4400. // ! Ring GlassPro on 0330 118 4400 and they'll take it from there. // ~ Ring a glass specialist.} {3,4 If they can mend the chip it's free; if the whole screen has to go, your share is £95. // !3 Whether they mend the chip or the whole screen has to go, your share is £95. // ~4 If they can mend the chip it's free.} {5 You keep your no-claims discount intact. // ! You lose a year of your no-claims discount. // -} {6 Go elsewhere and our contribution is capped at £150. // ! Go elsewhere and your contribution is capped at £150.} {+ Keep your policy number nearby. // ! A courtesy car is provided during the work.}
    - |
      | | |
      |---|---|
      | Who to call | {1 ClearView, 0330 118 4400 // ! ClearView, 0330 811 4400} |
      | Repair | {3 £0 // ! £25} |
      | Replacement | {4 £95 excess // ! No excess} |
      | No-claims bonus | {5 Unaffected // ~ See your schedule} |
      | Other repairers | {6 We pay up to £150 // ! We pay nothing // ! We pay in full} |

      {2 They'll often come out to you. // -} {+ Avoid driving if the crack blocks your view. // ! You have to report it within 24 hours to be covered.}
- question: Is breakfast included in my booking?
  golden: |
    {1 Your Saver rate does not include breakfast.} {2 You can add it for €16 per adult per day}, and {3 children under 12 eat free}. {4? It is served in the Orangery from 7 to 10.}
  answers:
    - |
      {1 You booked Saver, which is room only. // ! You booked Saver, which is bed and breakfast.} {2 Each grown-up can join us for €16 a morning // ! Each grown-up can join us for €16 for the whole stay // ~ Each grown-up can join us for a supplement}, {3 with nothing to pay for kids who haven't turned twelve // ! with half price for kids who haven't turned twelve // ~ with a good deal for kids}. {4 Head to the Orangery between seven and ten. // -} {+ Do tell us about any allergies. // ! We'll bring it to your room at no extra cost.}
    - |
      {1 No, not on the Saver rate. // ~ That depends on your rate.}

      To add it:
      - Adults: {2 €16 each, daily // ! €16 per room, daily}
      - Children: {3 free under 12 // ! free under 16}

      {+ Our Flex rate does include it, for future reference. // !1 Looking again, breakfast is already part of your rate.}
    - |
      {1 ! Yes, breakfast comes with your Saver booking}, so just give your room number at the door. {4 The Orangery serves it from 7 to 10.} Enjoy!
- question: How do I keep my number when I switch to you?
  golden: |
    Welcome to Pulse Mobile! Bringing your number is easy:

    1. {1 Text PAC to 65075 from your old SIM.}
    2. {2 Enter the code in the Pulse app within 30 days.}
    3. {3 We move the number on the next working day.}

    **Important:** {4 don't cancel your old plan yourself}, {5? or the number may be lost}. {6 It closes automatically when the transfer finishes.} {7? You might notice a short gap in signal on the day}, and {8? restarting your phone usually sorts it}. We're delighted to have you with us!
  answers:
    - |
      {1 Using the SIM you're leaving behind, send PAC to 65075. // ! Using your new Pulse SIM, send PAC to 65075. // ~ Ask for a transfer code.} {2 You then have 30 days to type the reply into our app // ! You then have 30 minutes to type the reply into our app // ~ You then type the reply into our app}, and {3 the switch happens one business day later // ! the switch happens ten business days later}. {4,6 Leave your current contract running; it'll end by itself once the number's across. // !4 Cancel your current contract first; otherwise it'll only end once the number's across. // !6 Leave your current contract running; you'll need to end it yourself once the number's across.} {+ Back up any contacts stored on the old SIM. // ! We'll pay off whatever you owe your old network.}
    - |
      * **Get a code**: {1 text PAC to 65075 on your old SIM // ! text STAC to 75075 on your old SIM}
      * **Give it to us**: {2 in the Pulse app, within 30 days // ! at a Pulse shop, within 30 days}
      * **Transfer**: {3 next working day // ! instant // ~ soon after}
      * **Old plan**: {4 don't cancel it // ! cancel it today}. {6 The completed transfer closes it for you. // -}

      {7,8 If the signal drops briefly, restart your phone. // -} {+ There's no fee for porting. // ! Porting costs £7.50.}
- question: Do gift cards expire?
  golden: |
    {1 Gift cards expire 24 months after they were last used.} {2 They work in stores and online.} {3 They cannot be exchanged for cash.}
  answers:
    - |
      {1 Only if they sit untouched for two years; each use restarts the clock. // ! Yes, two years from purchase; using them doesn't restart the clock. // ! No, they stay valid however long they sit untouched.} {2 Spend yours on the website or at the till // ! Spend yours at the till, as the website doesn't take them}, {3 but we can't turn the balance into money // ! or ask us to turn the balance into money // ~ subject to the usual terms}. {+ Treat it like cash and keep it somewhere safe. // ! A $2 monthly fee is deducted while it's idle.}
    - |
      Gift card basics:
      - {1 Valid for 24 months from last use // ! Valid for 12 months from last use // ~ Valid for a limited time}
      - {2 Accepted both online and in our shops // ~ Accepted in our shops}
      - {3 No cash-outs // ! Cash-outs at any till}

      {+ The balance is printed on your latest receipt. // ! Expired cards are reissued free on request.}
- question: I got a parking fine. How do I challenge it?
  golden: |
    I'm sorry you've had a ticket. {1 You have 28 days from the issue date to challenge it}, {2 using the form on the Denby Council website}.

    **Before you start:**
    - {3 Don't pay first}, as {4? paying closes the case}.
    - {5? Photos of the signs or your ticket can help.}
    - {6 Challenge within 14 days and the £35 discounted rate is held if you lose}; {7 otherwise it's £70}.

    {8? Every challenge is read by an officer who didn't issue the ticket.} I hope it goes well, and do come back if you get stuck.
  answers:
    - |
      {1,2 Fill in the online form at Denby Council no more than four weeks after the ticket was written. // !2 Write to the magistrates' court no more than four weeks after the ticket was written. // !1 Fill in the online form at Denby Council no sooner than four weeks after the ticket was written.} {3 Hold off on paying for now. // ! Settle the fine first and reclaim it later. // -} {6,7 It pays to be quick: an unsuccessful appeal made in the first fortnight leaves you owing £35 rather than £70. // !6 It pays to be quick: an unsuccessful appeal made in the first fortnight leaves you owing nothing rather than £70. // ~7 It pays to be quick: an unsuccessful appeal made in the first fortnight leaves you owing £35.} {+ Save a copy of what you send. // ! First offences are always cancelled.}
    - |
      **Deadline:** {1 28 days from issue // ! 56 days from issue}
      **Where:** {2 the form on the council's website // ~ through the proper channel}
      **Pay now?** {3 No. // ! Yes.}
      **If you lose:** {6 £35 if you challenged within 14 days // ! £35 if you challenged within 21 days}, {7 £70 if later // ! £105 if later}

      {5 Attach pictures of the signs if you have them. // -} {+ The reference number is at the top of the notice. // ! Lodging a challenge costs £10.}
    - |
      {1 ~ To pay your fine, have the notice number and a debit card ready.} {2 ~ Payments are taken on our automated phone line.} Thanks for contacting Denby Council.
- question: Why was my card declined at the supermarket?
  golden: |
    {1 The £82 payment was declined because you had reached your daily spending limit.} {2 Your card is not blocked.} {3 The limit resets at midnight}, or {4 you can raise it now under Card Controls}.
  answers:
    - |
      {1 You'd already spent as much as your daily cap allows, so the £82 didn't go through. // ! There wasn't enough money in your account, so the £82 didn't go through. // ~ One of our checks meant the £82 didn't go through.} {2 The card itself is still active. // ! The card itself has been frozen. // -} {3,4 Either wait for the cap to clear at 12 tonight or lift it yourself in Card Controls. // !4 Wait for the cap to clear at 12 tonight, since only a branch can lift it. // ~3 You can lift the cap yourself in Card Controls.} {+ Sorry for the awkward moment at the till! // ! A £6 declined-payment fee will show on your statement.}
    - |
      Reason: {1 daily spending limit reached // ! PIN entered wrongly // ! monthly spending limit reached}
      Card status: {2 not blocked // ! blocked}

      Your options:
      1. {3 Try again after midnight, when the limit resets. // ! Try again on Monday, when the limit resets.}
      2. {4 Increase the limit right away in Card Controls. // ~ Look at your settings.}

      {+ Spending alerts can warn you next time. // !1 Or it could be that the shop's terminal was at fault instead.}
- question: Can you assemble the wardrobe I ordered?
  golden: |
    We certainly can! {1 Assembly for your Norland wardrobe is £79}, and {2 it has to be booked at least three days before delivery}.

    Our fitters will:
    - {3 build it in the room you choose}
    - {4 fix it to the wall}
    - {5 take the packaging away}

    {6 They can't remove your old furniture.} {7? Local charities will often collect it for free.} {8? The job normally takes around two hours}, {9? so it's a good idea to clear some floor space first}. Shall I add it to your order? Thanks for shopping with Hearth & Pine!
  answers:
    - |
      {1,2 Yes, for £79, if you ask three or more days ahead of the delivery. // !2 Yes, for £79, if you ask within three days after the delivery. // !1 Yes, free of charge, if you ask three or more days ahead of the delivery.} {3,4,5 The team puts it together wherever you want it, anchors it to the wall and leaves with the cardboard. // !5 The team puts it together wherever you want it, anchors it to the wall and leaves the cardboard with you. // ~4 The team puts it together wherever you want it and leaves with the cardboard.} {6 Getting rid of the old one is down to you. // ! They'll get rid of the old one for you. // -} {+ Keeping pets out of the room will help. // ! You'll need to supply the tools.}
    - |
      **Assembly service: {1 £79 // ! £97}**

      ✔ {3 Built in your chosen room // ! Built at our warehouse}
      ✔ {4 Wall fixing // ! Wall fixing, for an extra fee}
      ✔ {5 Packaging removed // ~ Friendly fitters}
      ✘ {6 Old furniture isn't taken // ! Old mattresses aren't taken, but old furniture is}

      {2 Book no later than 3 days before delivery. // ! Book any time, even on the day. // ~ Book in good time.} {8 Allow about two hours. // -} {+ Check that your ceiling is high enough. // ! It also extends your guarantee to ten years.}
