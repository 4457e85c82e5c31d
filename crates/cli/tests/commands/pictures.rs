//! `replay --gif`.

use crate::desk::Desk;

/// The width of a GIF, and the picture after each of its frames.
fn pictures(bytes: &[u8]) -> (usize, Vec<Vec<[u8; 4]>>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let mut picture = vec![[0; 4]; width * usize::from(decoder.height())];
    let mut pictures = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, columns] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.as_chunks().0.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            picture[(top + index / columns) * width + left + index % columns] = *pixel;
        }
        pictures.push(picture.clone());
    }
    (width, pictures)
}

#[test]
fn a_piece_is_seen_to_move() {
    let desk = Desk::new();
    desk.write("g.txt", "[FEN \"W:Wc3:Bd4,g7\"] c3xe5");
    desk.write("g.gif", "GIF89a, an earlier picture");
    assert_eq!(desk.run("replay g.txt --gif g.gif").status, 0);
    let (width, pictures) = pictures(&desk.read("g.gif"));
    assert!(pictures.len() > 2 && pictures[0].iter().all(|pixel| pixel[3] == 255));
    // Cells are 40 pixels apart, so c3 and e5 lie on a diagonal through the middle.
    let red_on_c3_and_e5 = |picture: &Vec<[u8; 4]>| {
        let (column, row) = (width / 2, picture.len() / width / 2);
        [(column - 40, row + 40), (column + 40, row - 40)].map(|(column, row)| {
            let [red, green, ..] = picture[row * width + column];
            red / 2 > green
        })
    };
    assert_eq!([&pictures[0], pictures.last().unwrap()].map(red_on_c3_and_e5), [[true, false], [false, true]]);
}

#[test]
fn the_frame_has_a_number_beside_each_rank_and_nothing_between_them() {
    let desk = Desk::new();
    desk.write("g.txt", "[FEN \"W:Wc3:Bd4,g7\"]");
    desk.run("replay g.txt --gif g.gif");
    let (width, pictures) = pictures(&desk.read("g.gif"));
    let (left, top) = (width / 2 - 155, pictures[0].len() / width / 2 - 125);
    let has_ink = |half_cells: usize| {
        let mut patch = (0..100).map(|index| (top + 20 * half_cells + index / 10) * width + left + index % 10);
        patch.any(|pixel| pictures[0][pixel][1] > 160)
    };
    assert!((0..13).all(|half_cells| has_ink(half_cells) == half_cells.is_multiple_of(2)));
}

#[test]
fn a_picture_does_not_replace_a_game() {
    let desk = Desk::new();
    desk.write("g.txt", "[Level \"cross\"]");
    desk.fails("replay g.txt --gif g.txt", 2, "io");
    assert_eq!(desk.read("g.txt"), b"[Level \"cross\"]");
}

#[test]
fn each_peg_board_is_drawn_with_its_marbles_in_their_holes() {
    let desk = Desk::new();
    // A position, its jump, and how many pixels right of the middle and above it the jump lands.
    for (position, jump, [right, up]) in [
        ("./oo/ooo/oooo/ooooo", "c3-a5", [0, 69]),
        ("ooo/ooooo/ooo.ooo/ooooooo/ooooooo/ooooo/ooo", "d3-d5", [0, 40]),
        ("####oo./#######/#######/#######/#######/#######/#######", "e7-g7", [120, 120]),
    ] {
        desk.write("g.txt", format!("[FEN \"{position}\"] {jump}"));
        assert_eq!(desk.run("replay g.txt --gif g.gif").status, 0);
        let (width, pictures) = pictures(&desk.read("g.gif"));
        let is_glass = |picture: &Vec<[u8; 4]>| {
            let [red, _, blue, _] = picture[(picture.len() / width / 2 - up) * width + width / 2 + right];
            blue > red
        };
        assert_eq!([&pictures[0], pictures.last().unwrap()].map(is_glass), [false, true], "{position}");
    }
}
