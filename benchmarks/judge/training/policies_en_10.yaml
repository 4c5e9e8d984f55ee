- question: Does my breakdown cover include towing?
  golden: |
    {1 We tow you up to 25 miles free}, {2 if the breakdown is more than a mile from home}. {3 Extra miles cost £2 each.} {4 You must stay with the vehicle.} {5 Trailers are not included.}
  answers:
    - |
      {1,2 We tow up to 25 miles free if you break down over a mile from home. // ~2 We tow up to 25 miles free. // !2 We tow up to 25 miles free if you break down within a mile of home.} {3 Extra miles are £2 each.} {4 You must stay with the vehicle. // -} {5 Trailers aren't included. // ! Trailers are included.} {+ Keep your phone on so the driver can call. // !4 Leave the keys on the tyre and get a cab home.} {+ A coat in the boot is a good idea. // ! A hire car is provided for three days.}
    - |
      - {1,3 The first 25 miles are on us, then it's two pounds a mile. // ~3 The first 25 miles are on us, then there's a charge.}
      - {2 Breakdowns within a mile of your house don't qualify.}
      - {4 We need you there with the car. // ! We need only the car, not you.}
      - {5 We won't take a trailer. // -}

      {+ A 30-mile tow would cost £10. // !2 Won't start on your own driveway? That's a free tow too.} {+ Tell us exactly where you are. // ! Night call-outs add £35.}
- question: What breaks do I get on a shift?
  golden: |
    Here's how breaks work:

    | Shift | Break |
    |---|---|
    | 4 to 6 hours | {1 15 minutes, paid} |
    | Over 6 hours | {2 30 minutes, unpaid} |

    {3 You can't skip a break to leave early.} {4 Tell your supervisor if you leave the site.} {5? The staff room is upstairs.} Have a good shift!
  answers:
    - |
      You get {1 15 paid minutes on a 4 to 6 hour shift // ! 15 unpaid minutes on a 4 to 6 hour shift} and {2 30 unpaid minutes on a longer one. // ~ 30 minutes on a longer one.} {3 You can't skip it to leave early.} {4 Tell your supervisor if you leave the site. // -} {+ Some fresh air does you good. // !3 Work straight through and you can be home half an hour sooner.} {+ Keep an eye on the time. // ! Smokers get an extra ten minutes.}
    - |
      - {2 Working more than six hours earns half an hour off, without pay. // ! Working more than six hours earns half an hour off, on full pay.}
      - {1 Four to six hours earns a paid quarter hour.}
      - {3 Trading it for an earlier finish isn't permitted. // ! Trading it for an earlier finish is permitted.}
      - {4 Going off the premises? Let your supervisor know. // ! Going off the premises is forbidden.}

      {+ Do try to eat something. // ! Lunch is provided free.} {+ A five-hour day means fifteen minutes. // !1 A five-hour day means no rest period.}
- question: How do I use my eye drops and ointment together?
  golden: |
    {1 Wash your hands first.} {2 Put in one drop and close the eye for a minute.} {3 Wait five minutes, then apply the ointment}, {4? since ointment would block the drop}. {5 Don't let either tip touch your eye.}
  answers:
    - |
      {1 Wash your hands.} {2 Put in one drop and close the eye for a minute. // ! Put in one drop and blink hard for a minute.} {3 Wait five minutes, then apply the ointment. // ~ Then apply the ointment.} {5 Don't let either tip touch your eye. // -} {+ A mirror helps. // !5 Resting the nozzle on your eyeball steadies your aim.} {+ Brief blurring is normal. // !3 If you're rushed, do both at the same moment.}
    - |
      - {1 Start with clean hands. // -}
      - {2,3 The ointment goes in last, five minutes after a single drop and a minute with your eye shut. // !3 The ointment goes in first, five minutes before a single drop and a minute with your eye shut.}
      - {5 Keep both nozzles clear of the eye itself. // ~ Handle both carefully.}

      {+ Dab away any overflow with a tissue. // !2 Three or four drops make sure enough gets in.} {+ Replace the caps afterwards. // ! Refills are free for a year.}
    - |
      {1 Wash your hands.} {3 ! Apply the ointment and wait five minutes.} {2 ! Then put in one drop and close the eye for a minute.} {5 Don't let either tip touch your eye.}
- question: Can I return prescription glasses?
  golden: |
    {1 We remake the lenses free within 60 days if you can't adapt to them.} {2 Frames can be exchanged once, if undamaged.} {3 You pay the difference for dearer frames.} {4 We don't give cash refunds on custom lenses.}
  answers:
    - |
      {1 We remake lenses free within 60 days if you can't adapt. // ~ We remake lenses free if you can't adapt.} {2 You can exchange frames once, if undamaged. // ~ You can exchange frames once.} {3 You pay the difference for dearer frames. // ! We pay the difference for dearer frames.} {4 There are no cash refunds on custom lenses.} {+ New prescriptions can feel odd at first. // !4 Still unhappy with the lenses? You'll have your money back the same day.} {+ Bring the glasses with you. // ! A new eye test, at £30, is compulsory.}
    - |
      {4 Made-to-order lenses can't be returned for money, // ! Made-to-order lenses can be returned for money,} but:
      - {1 if your eyes won't adjust, you have sixty days to get them redone at no cost}
      - {2,3 intact frames get one swap, with you covering any rise in price // !2 frames in any condition get one swap, with you covering any rise in price // ~3 intact frames get one swap}

      {+ Going from £80 to £100 frames would cost £20. // !2 Keep swapping until you find the pair you love.} {+ We're happy to check the fit. // ! A spare pair is thrown in.}
- question: How do I hand over a refrigerated delivery?
  golden: |
    Here's the drop-off procedure:
    1. {1 Check the trailer temperature before opening the doors.}
    2. {2 If it's above 5°C, keep them shut and call dispatch.}
    3. {3 Have the customer inspect the seal, then break it.}
    4. {4 Unload, then get a signature.}

    {5? Most drops take 20 minutes.} Drive safe!
  answers:
    - |
      {1 Check the trailer temperature before opening the doors.} {2 If it's above 5°C, keep them shut and call dispatch. // ! If it's below 5°C, keep them shut and call dispatch. // ~ If it's above 5°C, keep them shut.} {3 Have the customer inspect the seal, then break it. // ~ Break the seal.} {4 Unload, then get a signature.} {+ Mind your footing on the tail lift. // !2 At 9°C, just get it into their chiller quickly.} {+ Be courteous at the dock. // ! Waiting time is paid at £20 an hour.}
    - |
      - {1,2 The doors stay closed until you've read the gauge; warmer than 5°C means leaving them that way and phoning dispatch. // !2 The doors stay closed until you've read the gauge; warmer than 5°C means airing the trailer and phoning the customer.}
      - {3 Before you cut the seal, let the receiver look it over.}
      - {4 They sign once the goods are off. // ! They sign before the goods are off.}

      {+ Keep your cutters handy. // !3 Snipping the seal in the lay-by beforehand saves time.} {+ Check the name is legible. // !4 If they're busy, drive on without the paperwork signed.}
    - |
      1. {3 ! Break the seal, then have the customer inspect it.}
      2. {4 Open up, unload and get a signature.}
      3. {1 ! Check the trailer temperature.}
      4. {2 If it's above 5°C, keep the doors shut and call dispatch.}
- question: Can I make up a missed piano lesson?
  golden: |
    {1 You get two make-up lessons per term}, {2 if you told us by noon the day before}. {3 They must be used in the same term.} {4 Missed lessons are never refunded, unless the teacher cancels.}
  answers:
    - |
      {1,2 You get two make-ups per term if you tell us by noon the day before. // ~2 You get two make-ups per term. // !2 You get two make-ups per term if you tell us by noon on the day.} {3 Use them in the same term.} {4 Missed lessons aren't refunded unless the teacher cancels. // ~ Missed lessons aren't refunded.} {+ Keep practising in the meantime. // !3 Save up your spring ones for the autumn if you like.} {+ Ask early for the best slots. // ! Each make-up has a £10 room fee.}
    - |
      Yes, {1 twice a term at most. // ! twice a month at most.}
      - {2 We need word by midday on the previous day. // ~ We need word in advance.}
      - {3 They don't roll into next term. // ! They roll into next term.}
      - {4 You get money back only when it's the teacher who calls off.}

      {+ For a Thursday lesson, that means Wednesday noon. // !2 A text ten minutes before the lesson secures your make-up.} {+ We hope all's well. // !4 If you'd rather not rebook after your holiday, we'll return the fee.}
