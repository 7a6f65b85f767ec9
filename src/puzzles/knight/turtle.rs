//! Turtles and herds in general; they know nothing of the knight.

/// A place in the turtles' world, with y growing upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurtlePoint {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Hidden,
    /// A regular polygon with a side straight ahead.
    Polygon {
        corners: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Grey,
    Red,
    Green,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub colour: Colour,
    /// The far end of the line that it has drawn from the turtle's position.
    pub line_to: Option<TurtlePoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turtle {
    pub position: TurtlePoint,
    /// In degrees, clockwise from up.
    pub heading: u16,
    pub shape: Shape,
    pub colour: Colour,
    pub pen: Pen,
}

impl Turtle {
    pub fn new(position: TurtlePoint, shape: Shape, colour: Colour) -> Turtle {
        Turtle { position, heading: 0, shape, colour, pen: Pen { colour, line_to: None } }
    }

    /// Draws a line to `target` and comes back, so that it ends up facing away from there.
    pub fn draw_line_to(&mut self, target: TurtlePoint, colour: Colour) {
        let dx = self.position.x - target.x;
        let dy = self.position.y - target.y;
        self.heading = f64::from(dx).atan2(f64::from(dy)).to_degrees().rem_euclid(360.0) as u16;
        self.pen = Pen { colour, line_to: Some(target) };
    }
}

/// Turtles, or things that are turtles with something more, in a fixed order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Herd<T>(Vec<T>);

impl<T: AsRef<Turtle>> Herd<T> {
    pub fn members(&self) -> &[T] {
        &self.0
    }

    pub fn member_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index]
    }
}

impl<T: AsRef<Turtle>> FromIterator<T> for Herd<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        Herd(members.into_iter().collect())
    }
}

impl AsRef<Turtle> for Turtle {
    fn as_ref(&self) -> &Turtle {
        self
    }
}
