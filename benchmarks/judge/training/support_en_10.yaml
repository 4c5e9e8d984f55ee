- question: Can I pack a power bank?
  golden: |
    {1 Power banks must go in your cabin bag, never in checked luggage.} {2 Up to 100 Wh needs no approval.} {3 From 100 to 160 Wh you need our approval first.} {4 Anything larger is banned.}
  answers:
    - |
      {1 Yes, but keep it with you on board rather than in the hold. // ! Yes, but put it in the hold rather than keeping it with you. // ~ Yes, if it's packed properly.} {2,3 You only have to ask us beforehand if it's between 100 and 160 Wh; smaller ones are fine as they are. // !2 You have to ask us beforehand if it's between 100 and 160 Wh, and for smaller ones too. // !3 There's no need to ask us beforehand for anything up to 160 Wh.} {4 Above 160 Wh it has to stay at home. // ! Above 160 Wh it travels for a fee. // -} {+ The rating is usually printed on the back. // ! If security takes it, we'll pay for a new one.}
    - |
      | Capacity | Allowed? |
      |---|---|
      | ≤ 100 Wh | {2 Yes, no approval // ! With approval} |
      | 100–160 Wh | {3 With prior approval // ! No // ~ Sometimes} |
      | > 160 Wh | {4 No // ! With approval} |

      {1 Cabin bag only. // ! Cabin or checked bag, as you prefer. // -} {+ Most phone-sized ones are well under 100 Wh. // !1 If your cabin bag is full, your suitcase in the hold will do.}
- question: What's the difference between your fixed and variable tariffs?
  golden: |
    Good question, and one we hear a lot!

    **Fixed 12**
    - {1 24p per kWh}, {2 locked for a year}
    - {3 £50 exit fee}

    **Flex**
    - {4 Currently 22p per kWh}, {5 reviewed every three months}
    - {6 No exit fee}

    {7 Both have the same 48p daily standing charge.} {8? Fixed suits people who like to know what's coming}, whereas {9? Flex follows the wholesale market}. {10? Nobody can say for sure where prices will head.} Let me know if you'd like a personalised estimate from Brightfield Energy!
  answers:
    - |
      {1,2 On Fixed 12 a unit is 24p and can't change for twelve months // !2 On Fixed 12 a unit is 24p and can't change for twelve weeks // ~1 On Fixed 12 the unit price can't change for twelve months}, {3 but getting out costs £50 // ! and getting out is free}. {4,5 Flex is 2p cheaper today, at 22p, though we look at the rate again each quarter // !5 Flex is 2p cheaper today, at 22p, though we look at the rate again each week // !4 Flex is 2p dearer today, at 26p, and we look at the rate again each quarter}; {6 you can walk away without paying // ! you pay £50 to walk away}. {7 The standing charge is 48p a day whichever you choose. // ! The 48p daily standing charge applies only to Flex. // -} {+ Your actual bill depends on how much you use. // ! If prices fall, we'll lower the fixed rate to match.}
    - |
      | | Fixed 12 | Flex |
      |---|---|---|
      | Unit rate | {1 24p/kWh // ! 22p/kWh} | {4 22p/kWh now // ! 24p/kWh now} |
      | Changes | {2 Not for a year // ~ Rarely} | {5 Reviewed quarterly // ! Reviewed yearly} |
      | Exit fee | {3 £50 // ! £150} | {6 £0 // ! £25} |

      {7 Standing charge: 48p/day on both. // ! Standing charge: 48p/month on both. // ~ A standing charge applies.} {8 Go fixed if you value certainty. // -} {+ Switching tariff doesn't interrupt your supply. // ! Flex is only for smart meter customers.}
    - |
      {1,2 !2 Fixed 12 is 24p per kWh and is reviewed every three months}, {3 ! with no exit fee}. {4,5 !5 Flex is 22p per kWh, locked for a year}, {6 ! and costs £50 to leave}. {7 Both carry a 48p daily standing charge.}
- question: Can I exchange a gift without the receipt?
  golden: |
    {1 Without a receipt you can exchange it but not get a refund.} {2 We credit the item's current selling price.} {3 The tags must still be attached.} {4 This can only be done in a store.}
  answers:
    - |
      {1 A swap is fine, although money back isn't an option. // ! A swap is fine, and money back is an option too. // ! We can't do a swap or money back without one.} {4 You'd have to visit one of our shops // ! You can do it by post or in one of our shops}, {3 with the labels still on // ! with or without the labels // ~ with the item in fair shape}. {2 It's valued at what it sells for today. // ! It's valued at what the giver originally paid. // -} {+ We won't let on to whoever bought it! // ! You'll need the buyer's card details.}
    - |
      No receipt? Here's how it works:
      - {1 Exchange only, no refunds // ~ Limited options}
      - {2 Value: current selling price // ! Value: half the current selling price}
      - {3 Tags on // ! Gift wrap on, tags optional}
      - {4 In store only // ! Online only}

      {+ Weekday mornings are usually quietest. // !1 If nothing takes your fancy, we'll give you cash.}
- question: Why is there a hold on my card after checking in?
  golden: |
    Hello Mr Varga, and I'm sorry for any alarm! {1 We place a hold of $50 per night for incidentals}, so {2 yours is $150}. {3? It covers things like the minibar and room service.}

    - {4 It isn't a charge; you only pay for what you use.}
    - {5 We release the rest at check-out.}
    - {6 Your bank may take up to seven days to show that.}

    {7? Debit cards tend to be slower than credit cards.} {8? This is standard practice at most hotels.} Enjoy the rest of your stay at The Lakemont!
  answers:
    - |
      {1,2 It's security for any extras: $50 for each night, making $150 in your case. // !1 It's the city's tourist tax: $50 for each night, making $150 in your case. // ~2 It's security for any extras, at $50 for each night.} {4 Nothing is actually taken beyond what you spend. // ! The full sum is taken whatever you spend. // -} {5,6 We free up the remainder when you leave, though it can be a week before your bank catches up. // !5 We free up the remainder a month after you leave, and it can be a week more before your bank catches up. // ~6 We free up the remainder when you leave.} {+ The front desk can print your running total. // ! A 3% card fee is kept from it.}
    - |
      **What:** {1 an incidentals hold, $50/night // ! an incidentals hold, $50/guest}
      **Total:** {2 $150 // ! $250}
      **Am I charged?** {4 Only for what you use. // ~ It depends.}
      **Released:** {5 at check-out // ! on written request}; {6 up to 7 days to show at your bank // ! shows at your bank instantly}

      {8 Most hotels do the same. // -} {+ Apologies if this wasn't explained on arrival. // ! You also get it back as dining credit.}
- question: How do I pay in a cheque?
  golden: |
    {1 Cheques up to £1,000 can be paid in by photographing them in the app.} {2 Larger ones must go to a branch.} {3 The money clears by the end of the next working day.} {4 Keep the cheque until it has cleared.}
  answers:
    - |
      {1 For £1,000 or less, just snap it with our app. // ! For £1,000 or more, just snap it with our app. // ~ For smaller sums, there's a digital way.} {2 Otherwise you'll need to bring it in to one of our branches. // ! Otherwise you'll need to mail it to head office.} {3 Funds are yours before the following business day is out. // ! Funds are yours before the following week is out.} {4 Don't throw the paper away before then. // ! Shred the paper as soon as you've sent the picture. // -} {+ A dark background helps the camera. // ! Each deposit costs 50p.}
    - |
      - **Up to £1,000:** {1 take a photo in the app // ! email us a photo}
      - **Over £1,000:** {2 visit a branch // ! use the app in two parts // ~ different rules}

      {3,4 It clears by the end of the next working day; hold on to the cheque until it does. // ~4 It clears by the end of the next working day. // !3 It clears immediately on upload; hold on to the cheque until it does.} {+ Make sure it's signed and dated. // ! Cheques earn double interest for a month.}
- question: Can I take my TV package with me when I move?
  golden: |
    Exciting times! I've checked your new address at **8 Juniper Close** and {1 we can supply it}.

    - {2 Book the move at least two weeks ahead.}
    - {3 There's a £20 transfer fee.}
    - {4 Bring your TV box and remote with you}, but {5 leave the dish behind}.
    - {6 Your contract end date won't change.}

    {7? Your recordings are stored on the box, so they'll come along too.} {8? Fridays are the most popular moving day and book up first.} Good luck with the packing, from everyone at Vistaline!
  answers:
    - |
      {1 Yes, Juniper Close is within our reach. // ! Sadly, Juniper Close is beyond our reach, though here's how moves normally work.} {2,3 Give us a fortnight's notice or more; moving it over is £20. // !3 Give us a fortnight's notice or more; moving it over is free. // ~2 Moving it over is £20.} {4,5 The box and handset go with you, and the dish stays on the old wall. // !5 The box and handset go with you, and so does the dish. // !4 The box and handset stay behind, and so does the dish.} {6 You aren't tied in for any longer than before. // ! You're tied in for a fresh 18 months. // -} {+ Label the cables before you unplug them. // ! You'll get the film channels free for three months.}
    - |
      ✅ {1 Service available at 8 Juniper Close // ~ Service available at many addresses}
      📅 {2 Book 2+ weeks ahead // ! Book 2+ days ahead}
      💷 {3 £20 to transfer // ! £20 extra per month}
      📦 {4 Pack the box and remote // ! Post the box and remote to us}; {5 leave the dish // ! take down the dish and bring it}
      📝 {6 Same contract end date // ! Contract restarts}

      {7 You'll keep your recordings. // -} {+ Tell me your moving date when you have it. // ! The engineer's visit is another £45.}
    - |
      {1 ! Packages are tied to one address and we can't serve your new one}, so {6 ! your contract will end on the day you move}. {4 ! Please leave the box and remote for the next occupant.}
- question: What can I take to the recycling centre, and do I need to book?
  golden: |
    {1 Cars don't need to book, but vans do.} {2 You must show proof that you live in the borough.} {3 We accept paint, batteries and electricals} but {4 not asbestos}.
  answers:
    - |
      {1 You only need a slot if you're coming by van. // ! You only need a slot if you're coming by car. // ! You need a slot whatever you drive.} {3 Electrical goods, batteries and tins of paint are all welcome. // ~ Most household things are welcome. // ! Electrical goods and batteries are welcome, but tins of paint aren't.} {4 Asbestos will be turned away. // ! Asbestos is fine if double-bagged. // -} {2 Staff will ask for something showing you're a borough resident. // ! Staff won't ask where you live.} {+ Sorting your load first makes the visit quicker. // ! Entry is £3 per vehicle.}
    - |
      **Booking:** {1 vans yes, cars no // ~ depends on the vehicle}
      **Bring:** {2 proof of a borough address // ! proof of vehicle insurance}
      **Accepted:** {3 paint, batteries, electricals // ~ batteries}
      **Refused:** {4 asbestos // ! nothing}

      {+ Wear sturdy shoes on site. // !4 Small amounts of asbestos can go in the rubble skip.}
- question: Does my pet insurance cover dental treatment for my cat?
  golden: |
    Hi, and I hope Biscuit is feeling okay! {1 Dental treatment for accidents or illness is covered}, {2 up to £1,500 a year}.

    **Conditions:**
    - {3 She must have had a dental check in the last 12 months.}
    - {4 Routine cleaning isn't covered.}
    - {5 Your £99 excess applies.}

    {6 We can pay your vet directly.} {7? Gum disease is very common in cats over three}, and {8? bad breath is often the first sign}. {9? Some cats will even tolerate a toothbrush!} Give her a chin scratch from all of us at Pawsure.
  answers:
    - |
      {1,2 Yes, where her teeth are injured or diseased, to a yearly maximum of £1,500. // !1 Yes, where her teeth are injured, though never for disease, to a yearly maximum of £1,500. // !2 Yes, where her teeth are injured or diseased, to a lifetime maximum of £1,500.} {3 That depends on her teeth having been examined within the past year. // ! That holds whether or not her teeth have ever been examined. // -} {4 An ordinary scale and polish comes out of your own pocket // ! An ordinary scale and polish is paid for by us}, and {5 on a claim the first £99 is yours to pay // ! on a claim there's nothing for you to pay}. {6 The surgery can get the money straight from us. // ! You have to pay the surgery and claim it back.} {+ If she's off her food, see the vet soon. // ! Claims also carry a 20% co-payment.}
    - |
      | | |
      |---|---|
      | Covered | {1 Dental accidents and illness // ~ Certain dental work} |
      | Annual limit | {2 £1,500 // ! £500} |
      | Excess | {5 £99 // ! £199} |
      | Excluded | {4 Routine cleaning // ! Extractions (cleaning is covered)} |
      | Requirement | {3 Dental check in the past 12 months // ! Vaccination in the past 12 months} |

      {6 Direct payment to your vet is possible. // -} {8 Watch out for bad breath, an early sign of gum trouble. // -} {+ Ask the vet for an itemised estimate. // ! Prescription food is covered for life too.}
- question: Can I get a refund on concert tickets if I can't go?
  golden: |
    {1 Tickets are refunded only if the show is cancelled or moved.} {2 You can resell them on our Fan Exchange at no more than face value.} {3 We take a 5% commission.} {4 You are paid after the show.}
  answers:
    - |
      {1 I'm afraid not; we give money back solely when the event is called off or moved. // ! Yes; we give money back whenever you can't attend. // ~ Refunds are handled under our terms.} {2 What you can do is list them on Fan Exchange, for the printed price or less. // ! What you can do is list them on Fan Exchange, for the printed price or more. // ~ What you can do is list them on Fan Exchange.} {3,4 You'd receive 95% of the sale once the concert has taken place. // !4 You'd receive 95% of the sale as soon as someone buys. // !3 You'd receive 100% of the sale once the concert has taken place.} {+ There's no guarantee they'll find a buyer. // ! If they don't sell, we'll buy them ourselves.}
    - |
      **Refund:** {1 only for cancelled or moved shows // ! never, even for cancelled or moved shows}

      **Resale**
      - {2 On Fan Exchange, capped at face value // ! On any resale site, at any price}
      - {3 5% commission // ! 15% commission // ~ Commission applies}
      - {4 Payout after the show // ! Payout before the show}

      {+ Listing early gives you the best chance. // !1 A doctor's note will get you a refund too.}
- question: How should I prepare for my MRI scan?
  golden: |
    Hello Anneke, here's all you need for Tuesday at **Northgate Imaging**:

    - {1 Arrive 20 minutes early.}
    - {2 You can eat and drink normally.}
    - {3 Remove all jewellery and piercings.}
    - {4 **Call us beforehand if you have a pacemaker or other implant.**}

    {5 If you take a sedative, someone else must drive you home.} {6? The scanner makes a loud knocking sound}, so {7? we'll give you headphones and your choice of music}. {8? Most people find it easier than they expected.} We'll take good care of you. See you soon!
  answers:
    - |
      {2 There's no need to fast. // ! You'll need to fast from midnight. // -} {1,3 Get here twenty minutes ahead of your slot, with rings, necklaces, studs and any other jewellery off. // !3 Get here twenty minutes ahead of your slot; rings, necklaces and studs can stay on. // ~1 Get here with rings, necklaces, studs and any other jewellery off.} {4 Got a pacemaker or anything else implanted? Phone before you come. // ! Got a pacemaker or anything else implanted? Mention it once the scan's over. // ~ Got any health worries? Do mention them.} {5 Don't drive yourself afterwards if you've had a sedative; bring a driver. // ! You can drive yourself afterwards even if you've had a sedative.} {+ Clothes without zips are easiest. // ! You'll be given your results before you leave.}
    - |
      **Before the day**
      {4 Ring us about any implant, such as a pacemaker. // ! Ring us about any allergy; implants don't matter.} {5 Arrange a lift home if you'll be sedated. // -}

      **On the day**
      1. {2 Eat and drink as usual. // ! Stick to clear fluids.}
      2. {3 Take off jewellery and piercings. // ~ Dress sensibly.}
      3. {1 Arrive 20 minutes early. // ! Arrive 5 minutes early.}

      {6,7 It's noisy, but you'll have music on headphones. // -} {+ It's fine to ask questions at any point. // ! Latecomers are charged £80.}
    - |
      {6 The scanner knocks quite loudly}, but {7 you'll get headphones with music you pick}, and {8 most people say it's easier than they feared}. {1 ~ Just come along on Tuesday.}
